/* Forgetting players: their names, their bots, and all that any feature keeps of them. */
#pragma once

#include "engine/command.h"
#include "features/player/player.h"

extern const struct command forget_commands[];

/* Sends them out at once, and answers the admin when no file holds them any more. `name` is what
 * the answer calls them. */
void forget_players(struct client *admin, const char *name, struct player *const *players,
                    size_t count);

/* Hooks of engine/feature.h. */
bool forget_recover(struct server *server, struct store *store);
void forget_tick(struct server *server);
