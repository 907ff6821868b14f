/* A histogram of reply times. */
#include "engine/engine.h"

void traffic_count_reply(struct traffic *traffic, int64_t microseconds, bool error)
{
    int bucket = 0;

    while (bucket < TIME_BUCKETS - 1 && microseconds > INT64_C(1) << bucket)
        bucket++;
    traffic->reply_times[bucket]++;
    traffic->reply_time_sum += microseconds;
    traffic->errors += error;
}

int64_t traffic_percentile(const struct traffic *traffic, int percent)
{
    int64_t all = 0;
    int64_t seen = 0;

    for (int i = 0; i < TIME_BUCKETS; i++)
        all += traffic->reply_times[i];
    for (int i = 0; i < TIME_BUCKETS && all > 0; i++) {
        seen += traffic->reply_times[i];
        if (100 * seen >= percent * all)
            return INT64_C(1) << i;
    }
    return 0;
}
