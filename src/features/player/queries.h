/* Stored players. */
#pragma once

#include "features/player/record.h"
#include "games/rules.h"
#include "store/store.h"
#include "store/sweep.h"

bool store_add_player(struct store *store, const struct player_record *player);
bool store_edit_player(struct store *store, const struct player_record *player,
                       enum player_field field);
bool store_credit_game(struct store *store, uint32_t player, int64_t ended_at, int64_t stamp);
bool store_put_last_rules(struct store *store, struct owner owner, struct rules rules);

/* A visitor returns false for a row that contradicts the others. */
bool store_each_player(struct store *store, bool (*visit)(void *, const struct player_record *),
                       void *context);

/* The highest id that was ever stored. */
bool store_last_player_id(struct store *store, int64_t *id);

/* Takes the name away, which marks the player for the sweep of forget.c. */
bool store_forget_player(struct store *store, uint32_t id);
bool store_count_forgotten(struct store *store, int64_t *count);

/* For each feature's stages: whether that column is a marked player. */
#define SQL_FORGOTTEN(column) "(SELECT name FROM players WHERE id = " column ") = ''"

/* The last stages. */
extern const struct sweep_stage players_erasure[];

/* The stamp of the game that ended last. */
bool store_last_stamp(struct store *store, int64_t *stamp);
