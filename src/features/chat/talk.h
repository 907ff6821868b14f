/* `chat`. What is said goes to those who are there, and is neither stored nor logged. */
#pragma once

#include "engine/command.h"

extern const struct command talk_commands[];
