/* `players`: all of them, in pages. */
#pragma once

#include "engine/command.h"

extern const struct command census_commands[];
