/* The stored counts: a row for each day of use. Days are date_day()'s. */
#pragma once

#include "features/usage/record.h"
#include "store/store.h"

/* Counts one thing, in the transaction that stores it. Not for USE_PEAK. */
void store_count_use(struct store *store, enum use use);

/* Before a commit: adds those counts to today's row. Moves alone write nothing, and wait. */
bool store_settle_uses(struct store *store);

/* It also writes the counts that wait. */
bool store_add_uses(struct store *store, int day, struct uses uses);

/* What has no date comes as day 0. */
bool store_each_day(struct store *store, void (*visit)(void *, int day, const struct uses *),
                    void *context);
