/* Stored games. A game's row is written when it starts and when it ends. In between, its moves are
 * appended to a log with no index, which is the cheapest durable write that SQLite has. */
#pragma once

#include "store/store.h"

/* Writes the row whole. For a game in progress, only before any of its moves is logged. */
bool store_put_game(struct store *store, const struct match *match);

/* Records the latest move of `match`, and its result if that move ended it. */
bool store_put_move(struct store *store, const struct match *match);

bool store_unrank_game(struct store *store, int64_t id);

/* Folds old logged moves into their games' rows, and drops them. It is cheap when there is nothing
 * to do, unless `all`, and makes its own transaction. A failure loses nothing. */
void store_prune_log(struct store *store, bool all);

bool store_last_game_id(struct store *store, int64_t *id);
bool store_each_open_game(struct store *store, bool (*visit)(void *, const struct match *),
                          void *context);

/* The owner's finished game `id`, or the latest for 0. `match->id` is 0 if there is none. */
bool store_get_game(struct store *store, struct owner owner, int64_t id, struct match *match);

/* The owner's latest finished games, newest first. */
bool store_history(struct store *store, struct owner owner, struct history_row rows[HISTORY_GAMES],
                   int *count);
