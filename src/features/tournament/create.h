/* `tournament create`. */
#pragma once

#include "engine/command.h"

enum { MINUTES_MAX = 60 * 24 * 31 };

extern const struct command create_commands[];

/* A positive number of minutes, with a decimal point or comma. */
bool minutes_parse(const char *word, int64_t *time);
