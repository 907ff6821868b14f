/* A browser's seat: a client in JSON mode whose lines come as HTTP requests. doc/web.md has the
 * routes. A session is found by a token in a header of our own, which another site cannot send. */
#pragma once

#include "net/http.h"

struct sessions {
    struct server *server;
    RB_HEAD(session_tokens, session) by_token;
    int count; /* with those that are closed, and kept to deliver their last words */
};

void sessions_start(struct sessions *sessions, struct server *server);

/* Once every client is closed. */
void sessions_close(struct sessions *sessions);

/* The three routes. */
void sessions_open(struct sessions *sessions, struct exchange *exchange);
void sessions_run_line(struct sessions *sessions, struct exchange *exchange);
void sessions_poll(struct sessions *sessions, struct exchange *exchange);
