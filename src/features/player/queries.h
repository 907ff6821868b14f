/* Stored players. */
#pragma once

#include "features/player/record.h"
#include "games/rules.h"
#include "store/store.h"

bool store_add_player(struct store *store, const struct player_record *player);
bool store_edit_player(struct store *store, const struct player_record *player,
                       enum player_field field);
bool store_credit_game(struct store *store, uint32_t player, int64_t ended_at);
bool store_put_last_rules(struct store *store, struct owner owner, struct rules rules);

/* A visitor returns false for a row that contradicts the others. */
bool store_each_player(struct store *store, bool (*visit)(void *, const struct player_record *),
                       void *context);

/* The highest id that was ever stored. */
bool store_last_player_id(struct store *store, int64_t *id);
bool store_erase_players(struct store *store, const uint32_t *ids, size_t count);
