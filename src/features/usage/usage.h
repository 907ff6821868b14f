/* The counts of use that last. */
#pragma once

#include "engine/engine.h"

/* How much the server was used, as plain values that can be copied into a job. */

/* In the order of the table's columns. */
enum use { USE_FINISHED, USE_STARTED, USE_MOVES, USE_PLAYERS, USE_TABLES, USE_PEAK, USES };

struct uses {
    int64_t of[USES];
};

/* Counts add up, but of two peaks the higher stands. */
static inline void uses_add(struct uses *sum, const struct uses *more)
{
    for (int use = 0; use < USE_PEAK; use++)
        sum->of[use] += more->of[use];
    if (more->of[USE_PEAK] > sum->of[USE_PEAK])
        sum->of[USE_PEAK] = more->of[USE_PEAK];
}

/* Statistics that last: the use of the server, in all and on each recent day. They hold no name.
 *
 * What is stored is counted twice: by store_count_use in its own transaction, then here once that
 * is done. The rest, which is guests' games and the peak, is saved each minute and at a stop. */

enum { USAGE_DAYS = 56 };

struct usage_day {
    int day; /* date_day()'s */
    struct uses uses, unsaved;
    bool changed; /* since its last save */
};

struct usage_log {
    struct uses total;
    int today;
    struct usage_day days[USAGE_DAYS]; /* a ring, indexed by day */
    int64_t next_save;                 /* steady clock */
};

extern const struct feature usage_feature;

static inline struct usage_log *usage_of(const struct server *server)
{
    return server_state(server, &usage_feature);
}

/* Something happened just now. `stored` if store_count_use has counted it. Not for USE_PEAK. */
void usage_count(struct server *server, enum use use, bool stored);

/* The use on the day that many before today, which is less than USAGE_DAYS. */
struct uses usage_on(const struct usage_log *log, int days_ago);

/* The stored counts: a row for each day of use. Days are date_day()'s. */

/* Counts one thing, in the transaction that stores it. Not for USE_PEAK. */
void store_count_use(struct store *store, enum use use);

/* Before a commit: adds those counts to today's row. Moves alone write nothing, and wait. */
bool store_settle_uses(struct store *store);

/* It also writes the counts that wait. */
bool store_add_uses(struct store *store, int day, struct uses uses);

/* What has no date comes as day 0. */
bool store_each_day(struct store *store, void (*visit)(void *, int day, const struct uses *),
                    void *context);
