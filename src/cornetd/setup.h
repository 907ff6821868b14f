/* What the process needs from the system before it serves. Each exits with the cause on failure. */
#pragma once

#include "engine/server.h"

/* Creates the data folder if need be, and returns its absolute path, to be freed.
 * `given` is NULL for the default. */
char *setup_data_folder(const char *given);

/* Raises the limit on descriptors, and settles the limits on connections that depend on it.
 * Returns the name of the setting that bounds what one address gets. */
const char *setup_limits(struct config *config);

void setup_allocator(void);
struct event_base *setup_loop(void);
