/* Connections that carry lines: the game port's and the admin socket's. */
#pragma once

#include "base/buf.h"
#include "engine/server.h"

enum { CONNS_BURST = 64 };

/* What the connections of a server share. */
struct conns {
    struct server *server;
    int count;
    int closing; /* how many are saying goodbye */
    int admins;
    int64_t next_admins_report, next_output_report;
    int web_port; /* to tell a browser that came to the wrong one; 0 for none */

    /* Those whose replies leave together, at the latest when this turn of the loop ends. */
    struct conn *burst[CONNS_BURST];
    int burst_size;
    struct event *on_turn_end;

    /* Empty output buffers, for whichever connection next has something to send. */
    struct buf spares[CONNS_BURST];
    int spare_count;
};

/* Descriptors that may be in use beyond --max-clients. */
enum { CONNS_CLOSING_MAX = 24, CONNS_ADMINS_MAX = 16 };

void conns_start(struct conns *conns, struct server *server);

/* A listener_callback, whose context is the `struct conns`. */
void conn_open(void *context, int fd, const struct address *address);

/* Once every client is closed: gives their last words a moment to leave, and frees them all. */
void conns_close(struct conns *conns);
