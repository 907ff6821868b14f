/* Counting, and summing up. */
#include "features/admin/stats.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "base/clock.h"
#include "engine/server.h"

void stats_count_start(struct stats *stats, const struct game *game)
{
    stats->by_rules[game->position.rules.index].started++;
}

void stats_count_move(struct stats *stats, const struct game *game)
{
    struct counters *counters = &stats->by_rules[game->position.rules.index];

    counters->moves++;
    if (game_is_over(game)) {
        counters->finished++;
        counters->won += game->position.status == STATUS_WON;
        counters->points += game->position.score;
    }
}

void stats_count_reply(struct stats *stats, int64_t microseconds, bool error)
{
    int bucket = 0;

    while (bucket < TIME_BUCKETS - 1 && microseconds > INT64_C(1) << bucket)
        bucket++;
    stats->reply_times[bucket]++;
    stats->reply_time_sum += microseconds;
    stats->errors += error;
}

static int64_t stats_percentile(const struct stats *stats, int percent)
{
    int64_t all = 0;
    int64_t seen = 0;

    for (int i = 0; i < TIME_BUCKETS; i++)
        all += stats->reply_times[i];
    for (int i = 0; i < TIME_BUCKETS && all > 0; i++) {
        seen += stats->reply_times[i];
        if (100 * seen >= percent * all)
            return INT64_C(1) << i;
    }
    return 0;
}

/* Resident bytes now where the system tells, else at their peak. */
static int64_t stats_memory(void)
{
    FILE *file = fopen("/proc/self/statm", "r");
    char line[128] = "";
    struct rusage usage;

    if (file != NULL) {
        const char *resident = fgets(line, sizeof line, file) != NULL ? strchr(line, ' ') : NULL;
        fclose(file);
        if (resident != NULL)
            return strtoll(resident, NULL, 10) * sysconf(_SC_PAGESIZE);
    }
    return getrusage(RUSAGE_SELF, &usage) == 0 ? (int64_t)usage.ru_maxrss * 1024 : 0;
}

struct reply_stats stats_report(const struct server *server)
{
    const struct stats *stats = &server->stats;
    struct reply_stats report = {
        .uptime = (clock_steady() - stats->started_at) / SECOND,
        .clients = server->client_count,
        .clients_peak = stats->clients_peak,
        .players = server->players.count,
        .errors = stats->errors,
        .by_rules = stats->by_rules,
        .memory = stats_memory(),
        .reply_times = stats->reply_times,
        .reply_time_sum = stats->reply_time_sum,
        .median = stats_percentile(stats, 50),
        .p99 = stats_percentile(stats, 99),
        .storing = server->storing,
        .signup = server->config.signup,
    };

    for (size_t i = 0; i < RULES_COUNT; i++) {
        report.all.started += stats->by_rules[i].started;
        report.all.finished += stats->by_rules[i].finished;
        report.all.moves += stats->by_rules[i].moves;
    }
    return report;
}
