/* `stats`: the server's figures since it started. */
#pragma once

#include "engine/command.h"
#include "features/play/state.h"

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
};

extern const struct command stats_commands[];

struct reply_stats stats_report(const struct server *server);
