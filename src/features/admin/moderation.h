/* The admin's commands on those who are here, and on the server itself. */
#pragma once

#include "engine/command.h"

extern const struct command moderation_commands[];
