/* `join` and `leave`, which every kind of host shares. */
#pragma once

#include "engine/command.h"

extern const struct command joining_commands[];
