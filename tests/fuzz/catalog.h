/* The server's commands, without a server. */
#pragma once

#include "base/base.h"
#include "cornetd/cornetd.h"
#include "engine/engine.h"

static inline const struct commands *catalog(void)
{
    static struct server server;

    if (server.commands == NULL) {
        server = (struct server){.features = cornet_features, .commands = commands_new()};
        for (int i = 0; cornet_features[i] != NULL; i++)
            server.states[i] = xcalloc(1, cornet_features[i]->state_size + 1);
        FEATURES_CALL(&server, open, &server);
    }
    return server.commands;
}
