/* The moves of games in progress. Those of one transaction share a row of a table with no index,
 * which is the cheapest durable write that SQLite has. Moves are numbered from 1, in order. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

struct store;

/* Within a transaction. `word` holds no space. */
void move_log_add(struct store *store, int64_t game, const char *word);

/* Writes the row of the moves added so far. store_commit does it. */
bool move_log_flush(struct store *store);

/* Visits the rows that end by move number `last`. A visitor that fails has left the reason in the
 * store. */
bool move_log_each(struct store *store, int64_t last,
                   bool (*visit)(void *, int64_t game, const char *word), void *context);

/* Drops those same rows. */
bool move_log_drop(struct store *store, int64_t last);
