/* `login` and `logout`. */
#pragma once

#include "engine/command.h"

extern const struct command identity_commands[];

/* The hook of engine/feature.h: a code that came without `login` is told what it lacks. */
bool identity_shorthand(struct client *client, char *line);
