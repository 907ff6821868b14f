/* Stored games. A game's row is written when it starts and when it ends. In between, its moves are
 * appended to the move log. */
#pragma once

#include "features/play/record.h"
#include "store/store.h"
#include "store/sweep.h"

enum { HISTORY_GAMES = 20 };

/* Writes the row whole. For a game in progress, only before any of its moves is logged; for a
 * finished one only once, as it adds to its player's count. */
bool store_put_game(struct store *store, const struct game_record *record);

/* Records the latest move of the game, and its result if that move ended it. */
bool store_put_move(struct store *store, const struct game_record *record);

/* Records a first hint. The column `counted` gets the moves as they count, resignation included. */
bool store_put_hint(struct store *store, const struct game_record *record);

/* Of an account's games in progress, the current one is the one that is not set aside. */
bool store_set_aside(struct store *store, int64_t id, bool aside);

/* Folds old logged moves into their games' rows, and drops them. It is cheap when there is nothing
 * to do, unless `all`, and makes its own transaction. A failure loses nothing. */
void store_prune_log(struct store *store, bool all);

/* The highest id that was ever stored. */
bool store_last_game_id(struct store *store, int64_t *id);

/* Those of players, oldest first. A visitor returns false for a row that contradicts the others. */
bool store_each_open_game(struct store *store,
                          bool (*visit)(void *, const struct game_record *, bool aside),
                          void *context);

/* The owner's finished game `id`, or the latest for 0. `record->id` is 0 if there is none. */
bool store_get_game(struct store *store, struct owner owner, int64_t id,
                    struct game_record *record);

/* The owner's latest games that ended before that stamp, newest first; and one more, if any. */
bool store_history(struct store *store, struct owner owner, int64_t before,
                   struct game_record records[HISTORY_GAMES + 1], int *count);

/* A stage of a sweep, after games were deleted: folds all that the log holds by then, which drops
 * their moves. */
enum sweep_result store_empty_log(struct store *store, int64_t *last);

extern const struct sweep_stage games_erasure[];

/* For other features' queries: reads these columns, and plays the moves again. False if they make
 * no game. */
#define GAME_COLUMNS                                                                               \
    "id, player, bot, rules, seed, deal, moves, ranked, ended_at, tournament, number, at_table, stamp, counted"
enum { GAME_COLUMN_COUNT = 14 };
struct sqlite3_stmt;
bool store_read_game(struct sqlite3_stmt *row, struct game_record *record);

/* The same, for a game that must be over as it counts: a hinted one is resigned at its hint. */
bool store_read_counted_game(struct sqlite3_stmt *row, struct game_record *record);
