/* Counts of clients and replies since the server started. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Bucket i counts the replies that took at most 2^i microseconds; the last has no bound. */
enum { TIME_BUCKETS = 24 };

struct traffic {
    int64_t started_at; /* steady clock */
    int clients_peak;
    int64_t errors;
    int64_t reply_times[TIME_BUCKETS];
    int64_t reply_time_sum;
};

void traffic_count_reply(struct traffic *traffic, int64_t microseconds, bool error);

/* An upper bound on the time of that share of the replies, in microseconds. */
int64_t traffic_percentile(const struct traffic *traffic, int percent);
