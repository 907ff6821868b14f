/* `tournament delete`. */
#pragma once

#include "engine/command.h"

extern const struct command delete_commands[];
