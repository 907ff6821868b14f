/* The web port: its routes. Everything here is what a guest may see. */
#pragma once

#include "net/session.h"

struct web {
    struct server *server;
    struct http *http;
    struct sessions sessions;
};

/* Takes over `fd`, a listening socket. */
void web_start(struct web *web, struct server *server, int fd);

/* Once it has stopped listening, and every client is closed. */
void web_close(struct web *web);
