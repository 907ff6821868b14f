/* What chat holds in memory. */
#pragma once

#include "engine/engine.h"

struct chat {
    bool on; /* the admin's switch */
    RB_HEAD(voices, voice) voices;
};

extern const struct feature chat_feature;

static inline struct chat *chat_of(const struct server *server)
{
    return server_state(server, &chat_feature);
}
