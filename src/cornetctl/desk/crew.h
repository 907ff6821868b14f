/* Threads for work that waits, so that the loop never does. */
#pragma once

#include <event2/event.h>
#include <pthread.h>
#include <stdbool.h>
#include <sys/queue.h>

/* More than a browser asks at once, and fewer than the admins that a server takes. */
enum { CREW_THREADS_MAX = 8 };

struct task {
    void (*run)(struct task *task);  /* on a thread */
    void (*done)(struct task *task); /* then in the loop, where it may free the task */

    TAILQ_ENTRY(task) link;
    pthread_t thread;
    int bell; /* where the thread writes the task's address as it ends */
};

struct crew;

struct crew *crew_new(struct event_base *loop);

/* The task starts at once, or when a thread is free. */
void crew_add(struct crew *crew, struct task *task);

/* False, with nothing done, while a task is under way. */
bool crew_free(struct crew *crew);
