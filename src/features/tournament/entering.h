/* A player's commands on tournaments: `join`, `standings` and `leave`. */
#pragma once

#include "engine/command.h"

extern const struct command entering_commands[];
