/* Running one command, whether it came from the arguments or from the console. */
#pragma once

#include <stdbool.h>

#include "cornetctl/link.h"

/* Whether the link must be open for a line that starts with this word. */
bool run_needs_server(const char *command);

/* Runs a line that passed line_check and shows the result, once or, with `watch`, until Ctrl-C.
 * False if it failed. A command that ends the conversation leaves the link closed. */
bool run_line(struct link *link, const char *line, bool watch);
