/* The admin's commands on a class that is there. */
#pragma once

#include "engine/command.h"

extern const struct command class_commands[];
