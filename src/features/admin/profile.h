/* `player`: one player, as the admin sees them. */
#pragma once

#include "engine/command.h"

extern const struct command profile_commands[];
