/* The admin's commands on one student: their group, and their extra time. */
#pragma once

#include "engine/command.h"

extern const struct command adjusting_commands[];
