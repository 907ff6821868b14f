/* Statistics that last: the use of the server, in all and on each recent day. They hold no name.
 *
 * What is stored is counted twice: by store_count_use in its own transaction, then here once that
 * is done. The rest, which is guests' games and the peak, is saved each minute and at a stop. */
#pragma once

#include "engine/server.h"
#include "features/usage/record.h"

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
