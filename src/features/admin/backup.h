/* A copy of the database, which cornetctl draws out a chunk at a time. */
#pragma once

#include "engine/command.h"

/* The state of the admin feature. */
struct backups {
    uint64_t copier; /* the client that is taking one, or 0 */
};

extern const struct feature admin_feature;
extern const struct command backup_commands[];

/* Drops the copy of a client that left halfway. */
void backup_tidy(struct server *server);
