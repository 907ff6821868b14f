/* --watch: one command, again every second. */
#pragma once

#include <stdbool.h>

#include "cornetctl/link.h"

/* Repeats `line` until Ctrl-C (true) or until it fails (false). On a terminal each text reply
 * replaces the one before; otherwise they follow one another. */
bool watch_line(struct link *link, const char *line);
