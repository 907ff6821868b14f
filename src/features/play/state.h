/* The state of the play feature. */
#pragma once

#include <sys/tree.h>

#include "engine/server.h"
#include "games/rules.h"

/* Since the server started. */
struct counters {
    int64_t started, finished, won, moves, points;
};

struct play {
    int64_t last_game_id;  /* never given again, even if its game is erased */
    struct command *moves; /* a row for each verb of each family */
    RB_HEAD(hosts, host) hosts;
    const struct host_kind *kinds[FEATURES_MAX + 1];
    struct counters by_rules[RULES_MAX];
};

extern const struct feature play_feature;

static inline struct play *play_of(const struct server *server)
{
    return server_state(server, &play_feature);
}
