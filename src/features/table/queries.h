/* Stored tables. A table has rows until it ends; its games and the rivalries outlast it. */
#pragma once

#include "features/table/record.h"
#include "store/store.h"
#include "store/sweep.h"

bool store_put_table(struct store *store, const struct table_record *table);
bool store_delete_table(struct store *store, const char *id);

/* Makes a table's game its player's own. */
bool store_release_game(struct store *store, int64_t game);

/* Adds `rivalry` to what is stored of its two parties, and makes it their total. */
bool store_add_rivalry(struct store *store, struct rivalry *rivalry);

/* Each seat's game is as its row has it, which lacks the latest moves of a player's game in
 * progress; its id is 0 if there is none. A visitor returns false for a table that contradicts the
 * rest. */
bool store_each_table(struct store *store,
                      bool (*visit)(void *, const struct table_record *,
                                    const struct game_record *games),
                      void *context);

extern const struct sweep_stage seats_erasure[];
