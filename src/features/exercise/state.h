/* The feature's state. */
#pragma once

#include <sys/tree.h>

#include "engine/server.h"

struct exercise_state {
    RB_HEAD(results, result) results;   /* checks.c */
    RB_HEAD(sittings, seated) sittings; /* sitting.c */
};

extern const struct feature exercise_feature;

static inline struct exercise_state *exercise_state(const struct server *server)
{
    return server_state(server, &exercise_feature);
}
