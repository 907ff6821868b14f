/* `play` and `show`: starting a game, or going back to one. */
#pragma once

#include "engine/command.h"

extern const struct command start_commands[];
