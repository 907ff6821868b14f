/* The admin's commands on a tournament that is there. */
#pragma once

#include "engine/command.h"

extern const struct command order_commands[];
