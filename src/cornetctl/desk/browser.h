/* Opening the desk in the user's browser. Anyone can read a command line, so the browser is given a
 * private file that leads to the address, and not the address with its key. */
#pragma once

#include <event2/event.h>

#include "base/lang.h"

struct browser;

/* NULL where there is no display, or after saying what failed. The file goes within a minute. */
struct browser *browser_open(struct event_base *loop, const char *address, enum lang lang);

/* Removes the file, and leaves the browser running. Takes NULL too. */
void browser_close(struct browser *browser);
