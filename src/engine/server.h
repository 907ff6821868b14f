/* What every feature shares. It belongs to the event loop's thread, but for the store. */
#pragma once

#include <sys/queue.h>

#include "base/lang.h"
#include "base/words.h"
#include "engine/feature.h"
#include "engine/origin.h"
#include "engine/traffic.h"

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

/* Where to tell people to connect. */
struct venue {
    char host[256];
    int port;
    const char *web; /* a URL that ends in '/', or NULL */
};

/* A thread that thinks, and the coach that is its alone. */
struct coaching {
    struct server *server;
    struct coach *coach;
    struct worker *worker;
};

enum { FEATURES_MAX = 16, TICKS_PER_SECOND = 4 };

struct server {
    struct config config;
    struct venue venue; /* filled in by whoever opens the ports */
    struct event_base *loop;
    struct event *ticker;
    unsigned ticks;
    bool stopping;    /* no further line is run */
    int64_t awake_at; /* steady clock: when the server last knew that it was running */
    int64_t slept;    /* how long it did not run, in all */
    int64_t last_stamp;

    const struct feature *const *features; /* lowest first, then NULL */
    void *states[FEATURES_MAX];
    struct commands *commands;

    TAILQ_HEAD(clients, client) clients; /* by id */
    uint64_t last_client_id;
    int client_count; /* admins apart */
    struct origins origins;
    struct occupancy occupancy;
    struct traffic traffic;
    int64_t next_full_report, next_recovery_report; /* steady clock */

    char announcement[LINE_MAX_BYTES + 1];
    int64_t announced_until; /* steady clock */

    struct coaching coaching[2]; /* indexed by coach_is_exact */
    struct worker *disk;
    bool storing;       /* the last write worked */
    int64_t halted_at;  /* server_uptime: when that last stopped being so */
    int64_t lost;       /* the length of the outages that are over, in all */
    int64_t stalled_at; /* the date since which no write has worked, over restarts too; or 0 */

    /* The disk thread's alone, once it runs. */
    struct store *store;
    int64_t next_disk_report;
};

/* Calls a hook of each feature that has it, lowest first. */
#define FEATURES_CALL(server, hook, ...)                                                           \
    for (const struct feature *const *each = (server)->features; *each != NULL; each++)            \
        if ((*each)->hook != NULL)                                                                 \
    (*each)->hook(__VA_ARGS__)

/* The state of a feature, which must be one of the server's. */
static inline void *server_state(const struct server *server, const struct feature *feature)
{
    int index = 0;

    while (server->features[index] != feature)
        index++;
    return server->states[index];
}

/* A steady clock that stands still while the server does not run, as when its machine is
 * suspended. */
int64_t server_uptime(struct server *server);

/* The clock of every game: server_uptime, less the time in which moves could not be stored. */
int64_t server_time(struct server *server);

/* After each write, whether it worked or not. */
void server_note_write(struct server *server, bool stored);

/* At start: an outage that the last run did not see the end of lasts until a write works. */
void server_recall_outage(struct server *server);

/* A number that is higher than any before, for the order of events. It is no date: those are
 * clock_wall()'s, and may go back. */
int64_t server_stamp(struct server *server);

/* At start: a stored stamp, which all new ones must follow. */
void server_saw_stamp(struct server *server, int64_t stamp);

/* Asks the loop to end. */
void server_stop(struct server *server);
