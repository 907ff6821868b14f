/* A thread that runs jobs in batches, and hands them back to the event loop in order. */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>

#include <sys/queue.h>

struct client;
struct event_base;
struct job_type;

/* The first member of each job's own struct. A job owns copies of its inputs. */
struct job {
    STAILQ_ENTRY(job) link;
    const struct job_type *type;
    struct client *client; /* who waits for it, or NULL; leaving clears it. For the loop alone */
    bool ok;
    atomic_bool abandoned; /* the client has left, so thinking for it is wasted */
};
STAILQ_HEAD(job_list, job);

struct worker_hooks {
    /* On the worker's thread. */
    void (*run)(void *context, struct job_list *batch);
    void (*tidy)(void *context); /* after a batch is handed back; may be NULL */
    size_t batch_max;            /* 0 for whatever queued during the last batch */
    int pace;                    /* the least time between the starts of two batches */

    /* On the loop, for each job that was run. */
    void (*finish)(void *context, struct job *job);
};

struct worker;

struct worker *worker_start(struct event_base *loop, const struct worker_hooks *hooks,
                            void *context);
void worker_submit(struct worker *worker, struct job *job);

/* Jobs submitted and not yet finished. */
size_t worker_load(const struct worker *worker);

/* Blocks until a batch is back, and finishes it. The load must not be 0. */
void worker_wait(struct worker *worker);

/* The load must be 0. */
void worker_stop(struct worker *worker);
