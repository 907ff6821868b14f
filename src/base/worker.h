/* A thread that runs tasks in batches, and hands them back to the event loop in order. */
#pragma once

#include "base/base.h"

struct event_base;

/* The first member of whatever a worker is given. */
struct task {
    STAILQ_ENTRY(task) link;
};

STAILQ_HEAD(task_list, task);

struct worker_hooks {
    /* On the worker's thread. */
    void (*run)(void *context, struct task_list *batch);
    void (*tidy)(void *context); /* after a batch is handed back; may be NULL */
    size_t batch_max;            /* 0 for whatever queued during the last batch */
    int pace;                    /* the least time between the starts of two batches */

    /* On the loop, for each task that was run. */
    void (*finish)(void *context, struct task *task);
};

struct worker;

struct worker *worker_start(struct event_base *loop, const struct worker_hooks *hooks,
                            void *context);
void worker_submit(struct worker *worker, struct task *task);

/* Tasks submitted and not yet finished. */
size_t worker_load(const struct worker *worker);

/* Blocks until a batch is back, and finishes it. The load must not be 0. */
void worker_wait(struct worker *worker);

/* The load must be 0. */
void worker_stop(struct worker *worker);
