/* Forgetting players: their names, their bots and their games. */
#pragma once

#include "engine/client.h"

/* Sends them out at once, and answers the admin when no file holds them any more. `name` is what
 * the answer calls them. */
void forget_players(struct client *admin, const char *name, struct player *const *players,
                    size_t count);
