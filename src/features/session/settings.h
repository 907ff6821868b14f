/* How a client wants to be spoken to, and `help`. */
#pragma once

#include "engine/command.h"

extern const struct command settings_commands[];
