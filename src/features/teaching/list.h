/* `tournament list`. */
#pragma once

#include "engine/command.h"

extern const struct command list_commands[];
