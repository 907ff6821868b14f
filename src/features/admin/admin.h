/* What the admin sees of the server. */
#pragma once

#include "features/play/play.h"
#include "features/usage/usage.h"

/* `stats`: the server's figures, since it started and since its first day. */

struct reply_stats {
    int64_t uptime; /* in seconds */
    int clients, players;
    int tables, watchers; /* now */
    int64_t tables_started;
    const struct traffic *traffic;
    struct counters all;
    const struct counters *by_rules; /* rules_count() of them */
    int64_t memory;                  /* resident bytes */
    bool storing, signup, chat;
    const struct usage_log *usage;
    bool whole; /* the text need not fit a screen */
};

extern const struct command stats_commands[];

struct reply_stats stats_report(const struct server *server);

/* The server's figures in Prometheus's text format. */
void metrics_write(struct buf *out, const struct reply_stats *stats);
