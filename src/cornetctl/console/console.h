/* The console: commands from standard input, with line editing when that is a terminal. */
#pragma once

#include <stdbool.h>

#include "cornetctl/link.h"

/* Runs commands until the input or the link ends. False if the link was lost or, when the
 * commands come from a pipe or a file, if any of them failed. */
bool console_run(struct link *link);
