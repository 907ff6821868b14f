/* Counters since the server started. */
#pragma once

#include "core/reply.h"

struct server;

struct stats {
    int64_t started_at; /* steady clock */
    int clients_peak;
    int64_t errors;
    struct counters by_rules[RULES_COUNT];
    int64_t reply_times[TIME_BUCKETS];
    int64_t reply_time_sum;
};

void stats_count_start(struct stats *stats, const struct game *game);
void stats_count_move(struct stats *stats, const struct game *game);
void stats_count_reply(struct stats *stats, int64_t microseconds, bool error);

struct reply_stats stats_report(const struct server *server);
