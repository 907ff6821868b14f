/* `rules` and `check`, and reading the name of a rule set. */
#pragma once

#include "engine/command.h"

extern const struct command rules_commands[];
