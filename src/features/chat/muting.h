/* `mute` and `unmute`. Whoever is muted is not told. */
#pragma once

#include "engine/command.h"

extern const struct command muting_commands[];
