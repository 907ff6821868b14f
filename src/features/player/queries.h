/* Stored players and their tallies. The server reads them all once, and keeps them in memory. */
#pragma once

#include "store/store.h"

bool store_add_player(struct store *store, const struct player_record *player);
bool store_edit_player(struct store *store, const struct player_record *player,
                       enum player_field field);
bool store_put_tally(struct store *store, const struct tally *tally);
bool store_put_last_rules(struct store *store, struct owner owner, struct rules rules);

/* A visitor returns false for a row that contradicts the others, which counts as damage. */
bool store_each_player(struct store *store, bool (*visit)(void *, const struct player_record *),
                       void *context);
bool store_each_tally(struct store *store, bool (*visit)(void *, const struct tally *),
                      void *context);
