/* The tournaments' clocks: the last-minute warning, time running out, and saving the time played.
 */
#pragma once

struct server;

/* Several times a second. A move checks the time for itself, so a late tick gives nobody more. */
void timekeeper_tick(struct server *server);
