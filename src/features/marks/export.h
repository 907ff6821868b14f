/* The server's part in cornetctl's exports. */
#pragma once

#include "engine/command.h"

extern const struct command export_commands[];
