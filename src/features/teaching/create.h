/* `tournament create`. */
#pragma once

#include "engine/command.h"

extern const struct command create_commands[];
