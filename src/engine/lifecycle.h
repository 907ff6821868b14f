/* Opening a server with its features, its tick, and closing it. */
#pragma once

#include "base/buf.h"
#include "engine/server.h"

/* Opens the data and loads it. On failure: NULL, and the cause in `why`. */
struct server *server_open(struct event_base *loop, const struct config *config,
                           const struct feature *const *features, struct buf *why);

/* What the loop does several times a second. */
void server_tick(struct server *server);

/* After the loop: answers the requests that are being stored, then says goodbye to every client. */
void server_wind_down(struct server *server);
void server_close(struct server *server);
