/* `signup` and `chat`, which last over a restart. */
#pragma once

#include "engine/command.h"

extern const struct command switch_commands[];

/* A feature's `load`. */
bool switches_load(struct server *server, struct store *store);
