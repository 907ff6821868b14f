/* They hold no name, and no score, which would show through a freeze. */
#include "features/admin/private.h"

static void metric_declare(struct buf *out, const char *name, const char *type, const char *help)
{
    buf_printf(out, "# HELP cornet_%s %s\n# TYPE cornet_%s %s\n", name, help, name, type);
}

static void metric(struct buf *out, const char *name, const char *type, const char *help,
                   int64_t value)
{
    metric_declare(out, name, type, help);
    buf_printf(out, "cornet_%s %" PRId64 "\n", name, value);
}

/* `field` is an offset into struct counters. */
static void metric_by_rules(struct buf *out, const struct reply_stats *stats, const char *name,
                            const char *help, size_t field)
{
    metric_declare(out, name, "counter", help);
    for (size_t i = 0; i < rules_count(); i++) {
        const struct counters *counters = &stats->by_rules[i];
        int64_t value;
        memcpy(&value, (const char *)counters + field, sizeof value);
        if (i < rules_named() || counters->started > 0 || counters->moves > 0)
            buf_printf(out, "cornet_%s{rules=\"%s\"} %" PRId64 "\n", name, RULES_ID(rules_at(i)),
                       value);
    }
}

static void metric_reply_times(struct buf *out, const struct reply_stats *stats)
{
    int64_t count = 0;

    metric_declare(out, "reply_seconds", "histogram", "Time from a player's line to its reply.");
    for (int i = 0; i < TIME_BUCKETS; i++) {
        count += stats->traffic->reply_times[i];
        if (i < TIME_BUCKETS - 1)
            buf_printf(out, "cornet_reply_seconds_bucket{le=\"%.6f\"} %" PRId64 "\n",
                       (double)(1 << i) / 1e6, count);
    }
    buf_printf(out, "cornet_reply_seconds_bucket{le=\"+Inf\"} %" PRId64 "\n", count);
    buf_printf(out, "cornet_reply_seconds_sum %.6f\n",
               (double)stats->traffic->reply_time_sum / 1e6);
    buf_printf(out, "cornet_reply_seconds_count %" PRId64 "\n", count);
}

void metrics_write(struct buf *out, const struct reply_stats *stats)
{
    metric(out, "uptime_seconds", "gauge", "Time since the server started.", stats->uptime);
    metric(out, "clients", "gauge", "Terminals, programs and browsers connected now.",
           stats->clients);
    metric(out, "clients_peak", "gauge", "The most that were connected at once.",
           stats->traffic->clients_peak);
    metric(out, "players", "gauge", "Stored players.", stats->players);
    metric(out, "tables", "gauge", "Tables that are open or running.", stats->tables);
    metric(out, "watchers", "gauge", "Those who watch a table.", stats->watchers);
    metric(out, "tables_started_total", "counter", "Tables started.", stats->tables_started);
    metric(out, "resident_memory_bytes", "gauge", "Memory in use.", stats->memory);
    metric(out, "storing", "gauge", "1 if the last write to disk worked.", stats->storing);
    metric(out, "errors_total", "counter", "Error replies to players.", stats->traffic->errors);
    metric_by_rules(out, stats, "games_started_total", "Games started.",
                    offsetof(struct counters, started));
    metric_by_rules(out, stats, "games_finished_total", "Games ended, in any way.",
                    offsetof(struct counters, finished));
    metric_by_rules(out, stats, "moves_total", "Moves played.", offsetof(struct counters, moves));
    metric_reply_times(out, stats);
}
