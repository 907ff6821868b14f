/* Reading the database into a server's memory, at start. */
#pragma once

#include "engine/server.h"

/* False if the store failed or holds contradictions; store_error says which. */
bool load_all(struct server *server);
