/* Slow work on behalf of a client. The client runs no other line until its job is done.
 *
 * Memory changes only once the disk has: a handler checks, and describes the change in a job;
 * `done` then makes it. So a write that fails has nothing to take back, and nobody ever sees what
 * a crash could lose. Disk jobs finish in the order in which they were submitted. */
#pragma once

#include "engine/worker.h"
#include "games/rules.h"
#include "store/store.h"

struct client;
struct coach;
struct server;

struct job_type {
    /* On the disk thread; one of the two, or neither for a job that only waits its turn.
     * The writes of a batch share a transaction, and fail together. Its reads come after. */
    bool (*write)(struct store *store, struct job *job);
    bool (*read)(struct store *store, struct job *job);

    /* Or on a coach's thread. It is skipped, and so is `done`, if the client has left by then. */
    void (*think)(struct coach *coach, struct job *job);

    /* On the loop, shortly before `done`: prefetches what that will use. May be NULL. */
    void (*prefetch)(const struct job *job);

    /* On the loop, after success. It replies, or submits another job. `client` may be NULL. */
    void (*done)(struct server *server, struct job *job, struct client *client);

    /* On the loop, last, whatever `job->ok` says. May be NULL. */
    void (*release)(struct server *server, struct job *job);
};

/* A zeroed struct that starts with a `struct job`. */
void *job_new(const struct job_type *type, size_t size);

/* A copy of a job that is done, as a job of another type: its next stage. */
void *job_continue(const struct job *job, const struct job_type *type, size_t size);

/* Takes the job over. If it fails, or the queue is full, the client gets the error.
 * `client` is NULL for the server's own work, which is never refused. */
void job_submit(struct server *server, struct client *client, struct job *job);

/* The same for a job that thinks. Boards that are too large to solve have a thread of their own, so
 * that their slower answers hold up no other. */
void job_submit_to_coach(struct server *server, struct client *client, struct job *job,
                         struct rules rules);

/* For a handler that must know before it changes anything. If false, the client got the error. */
bool job_has_room(struct client *client);

void jobs_start(struct server *server);

/* Blocks until every job is finished, those that they lead to included. */
void jobs_drain(struct server *server);
void jobs_drain_disk(struct server *server);
void jobs_stop(struct server *server);

/* While the disk refuses writes, tries one, so that the server learns of its recovery. */
void jobs_probe_disk(struct server *server);
