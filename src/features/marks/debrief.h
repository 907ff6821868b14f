/* `tournament debrief`. */
#pragma once

#include "engine/command.h"

extern const struct command debrief_commands[];
