/* `tournament delete`. */
#pragma once

#include "engine/command.h"
#include "engine/server.h"

/* The teaching feature's state. */
struct deletions {
    struct sweep *sweep;
};

extern const struct feature teaching_feature;
extern const struct command delete_commands[];

/* Hooks of engine/feature.h. */
void deletions_open(struct server *server);
bool deletions_recover(struct server *server, struct store *store);
void deletions_close(struct server *server);
