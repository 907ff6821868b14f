/* `name`: a guest becomes a player, and their games come along. */
#pragma once

#include "engine/command.h"

extern const struct command naming_commands[];
