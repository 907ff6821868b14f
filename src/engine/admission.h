/* Counting connections against the limits. */
#pragma once

#include "engine/server.h"
#include "render/problem.h"

/* Counts a connection, or returns NULL with the `refusal` filled in.
 * The web may take only half of each limit, so that it can never fill the game port. */
struct origin *server_admit(struct server *server, const struct address *address, bool web,
                            struct reply_error *refusal);
void server_release(struct server *server, struct origin *origin, bool web);
