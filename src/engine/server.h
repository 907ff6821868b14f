/* The whole state of a server. It belongs to the event loop's thread, but for the store. */
#pragma once

#include "engine/client.h"
#include "features/admin/stats.h"
#include "features/board/board.h"
#include "features/class/class.h"
#include "features/tournament/tournament.h"

struct event_base;

/* For each limit, 0 is none. */
struct config {
    const char *data; /* an absolute path */
    enum lang lang;
    int max_clients; /* never 0 */
    int max_per_address;
    int rate;
    int idle_timeout;
    bool signup;
};

/* A thread that thinks, and the coach that is its alone. */
struct coaching {
    struct server *server;
    struct coach *coach;
    struct worker *worker;
};

struct server {
    struct config config;
    struct venue venue; /* filled in by whoever opens the ports */
    struct event_base *loop;
    struct event *ticker;
    unsigned ticks;
    bool stopping; /* no further line is run */

    struct clients clients;
    uint64_t last_client_id;
    int client_count; /* admins apart */
    struct origins origins;
    int connection_count;     /* what max_clients limits */
    int web_connection_count; /* of those */

    struct players players;
    struct boards boards;
    struct classes classes;
    struct tournaments tournaments;
    bool enrolling;         /* a class is being written */
    bool grading, to_grade; /* a batch is under way; another may be waiting */
    struct stats stats;
    int64_t last_game_id;
    int64_t last_stamp;
    int64_t next_leader_notice, next_full_report, next_recovery_report; /* steady clock */

    struct coaching coaching[2]; /* indexed by coach_is_exact */
    struct worker *disk;
    bool storing;    /* the last write worked */
    uint64_t copier; /* the client that is taking a backup, or 0 */

    /* The disk thread's alone, once it runs. */
    struct store *store;
    int64_t next_disk_report;
};

/* Opens the data and loads it. On failure: NULL, and the cause in `why`. */
struct server *server_open(struct event_base *loop, const struct config *config, struct buf *why);

/* Asks the loop to end. */
void server_stop(struct server *server);

/* After the loop: answers the requests that are being stored, then says goodbye to every client. */
void server_wind_down(struct server *server);
void server_close(struct server *server);

/* Removes from memory a player who is in no seat. */
void server_drop_player(struct server *server, struct player *player);

/* Counts a connection against the limits, or returns NULL with the `refusal` filled in.
 * The web may take only half of each limit, so that it can never fill the game port. */
struct origin *server_admit(struct server *server, const struct address *address, bool web,
                            struct reply_error *refusal);
void server_release(struct server *server, struct origin *origin, bool web);

/* The date, but always later than the one before, so that dates also give the order of events. */
int64_t server_stamp(struct server *server);
