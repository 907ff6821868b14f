/* The admin's latest words to the room, for screens that have no connection to hear them on. */
#pragma once

#include "engine/server.h"

void announcement_keep(struct server *server, const char *text);

/* NULL if nothing was said in the last two minutes. */
const char *announcement_recent(const struct server *server);
