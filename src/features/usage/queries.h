/* The stored counts: a row for each day of use. Days are date_day()'s. */
#pragma once

#include "features/usage/record.h"
#include "store/store.h"

/* Counts one thing for today, in the transaction that stores it. A move alone writes nothing: it is
 * carried to the next write of a row. Not for USE_PEAK. */
bool store_count_use(struct store *store, enum use use);

bool store_add_uses(struct store *store, int day, struct uses uses);

/* What has no date comes as day 0. */
bool store_each_day(struct store *store, void (*visit)(void *, int day, const struct uses *),
                    void *context);
