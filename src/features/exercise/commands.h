/* `exercise` and `answers`. */
#pragma once

#include "engine/command.h"

extern const struct command exercise_commands[];
