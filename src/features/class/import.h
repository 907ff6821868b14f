/* An import, as cornetctl sends it: `.roster`, a `.student` for each row, then `.import`. */
#pragma once

#include "engine/command.h"

extern const struct command import_commands[];

/* Drops the list that the client was sending, if any. */
void import_abandon(struct client *client);
