/* `tournament admit`. */
#pragma once

#include "engine/command.h"

extern const struct command admit_commands[];
