/* Counting connections and browsers' sessions against the limits, in all and by address.
 *
 * The web's connections may take three quarters of each limit, so that they never fill the game
 * port. Sessions hold no descriptor, and are counted apart, up to half of each limit: their polls
 * then always leave the web some connections for requests. */
#pragma once

#include "engine/server.h"
#include "render/problem.h"

enum occupant { OCCUPANT_TERMINAL, OCCUPANT_WEB, OCCUPANT_SESSION };

/* Counts a newcomer, or returns NULL with the `refusal` filled in. It may close a spare. */
struct origin *server_admit(struct server *server, const struct address *address, enum occupant who,
                            struct reply_error *refusal);
void server_release(struct server *server, struct origin *origin, enum occupant who);

/* How many phones fit in a limit, each with a connection for its lines and one for its poll. */
int admission_phones(int limit);

/* A web connection with no request under way. A browser keeps several, and opens another when it
 * finds one closed. So at a limit, the oldest spare gives its place to the newcomer. */
struct spare {
    void (*close)(struct spare *spare); /* must withdraw it, and release its connection */
    struct origin *origin;              /* NULL unless it is on offer */
    TAILQ_ENTRY(spare) in_server, in_origin;
};

void spare_offer(struct server *server, struct origin *origin, struct spare *spare);
void spare_withdraw(struct server *server, struct spare *spare); /* if it is on offer */
