/* The hand-over between the loop and a thread. Each side takes the lock once for a batch. */
#include <err.h>
#include <event2/event.h>
#include <poll.h>
#include <pthread.h>
#include <signal.h>
#include <unistd.h>

#include "base/date.h"
#include "base/worker.h"

struct worker {
    const struct worker_hooks *hooks;
    void *context;
    pthread_t thread;
    int bell[2]; /* a pipe: the thread rings it when `done` stops being empty */

    /* The loop's own. */
    struct task_list gathered; /* during this turn of the loop */
    size_t load;
    struct event *on_turn_end, *on_bell;

    /* Shared, under the lock. */
    pthread_mutex_t lock;
    pthread_cond_t wake;
    struct task_list queued, done;
    bool stopping;
};

/* Waits for tasks and moves some to `batch`. False when the thread should end. */
static bool worker_take(struct worker *worker, struct task_list *batch)
{
    pthread_mutex_lock(&worker->lock);
    while (STAILQ_EMPTY(&worker->queued) && !worker->stopping)
        pthread_cond_wait(&worker->wake, &worker->lock);
    if (worker->hooks->batch_max == 0)
        STAILQ_CONCAT(batch, &worker->queued);
    for (size_t i = 0; i < worker->hooks->batch_max && !STAILQ_EMPTY(&worker->queued); i++) {
        struct task *task = STAILQ_FIRST(&worker->queued);
        STAILQ_REMOVE_HEAD(&worker->queued, link);
        STAILQ_INSERT_TAIL(batch, task, link);
    }
    pthread_mutex_unlock(&worker->lock);
    return !STAILQ_EMPTY(batch);
}

static void worker_rest(int64_t until)
{
    int64_t left = until - clock_steady();

    if (left > 0)
        usleep((useconds_t)left);
}

static void *worker_main(void *argument)
{
    struct worker *worker = argument;
    struct task_list batch = STAILQ_HEAD_INITIALIZER(batch);

    while (worker_take(worker, &batch)) {
        int64_t next_batch = clock_steady() + worker->hooks->pace;
        worker->hooks->run(worker->context, &batch);

        pthread_mutex_lock(&worker->lock);
        bool ring = STAILQ_EMPTY(&worker->done);
        STAILQ_CONCAT(&worker->done, &batch);
        pthread_mutex_unlock(&worker->lock);
        if (ring && write(worker->bell[1], "", 1) != 1)
            err(1, "cannot wake the event loop");

        if (worker->hooks->tidy != NULL)
            worker->hooks->tidy(worker->context);
        worker_rest(next_batch);
    }
    return NULL;
}

static void worker_hand_over(evutil_socket_t fd, short what, void *argument)
{
    struct worker *worker = argument;

    pthread_mutex_lock(&worker->lock);
    STAILQ_CONCAT(&worker->queued, &worker->gathered);
    pthread_mutex_unlock(&worker->lock);
    pthread_cond_signal(&worker->wake);
}

static void worker_collect(evutil_socket_t fd, short what, void *argument)
{
    struct worker *worker = argument;
    struct task_list done = STAILQ_HEAD_INITIALIZER(done);
    char rings[16];

    if (read(fd, rings, sizeof rings) <= 0)
        return;
    pthread_mutex_lock(&worker->lock);
    STAILQ_CONCAT(&done, &worker->done);
    pthread_mutex_unlock(&worker->lock);

    for (struct task *task = STAILQ_FIRST(&done), *next; task != NULL; task = next) {
        next = STAILQ_NEXT(task, link);
        worker->load--;
        worker->hooks->finish(worker->context, task);
    }
}

/* The Mastermind search recurses with large frames, and some systems give threads little stack. */
enum { STACK_BYTES = 8 << 20 };

static void worker_spawn(struct worker *worker)
{
    sigset_t all, before;
    pthread_attr_t attributes;

    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);

    /* Signals are the loop's business. */
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    int error = pthread_create(&worker->thread, &attributes, worker_main, worker);
    pthread_attr_destroy(&attributes);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error != 0)
        errc(1, error, "cannot start a thread");
}

struct worker *worker_start(struct event_base *loop, const struct worker_hooks *hooks,
                            void *context)
{
    struct worker *worker = xcalloc(1, sizeof *worker);

    worker->hooks = hooks;
    worker->context = context;
    STAILQ_INIT(&worker->gathered);
    STAILQ_INIT(&worker->queued);
    STAILQ_INIT(&worker->done);
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->wake, NULL);
    if (pipe(worker->bell) != 0 || evutil_make_socket_nonblocking(worker->bell[0]) != 0)
        err(1, "cannot make a pipe");
    evutil_make_socket_closeonexec(worker->bell[0]);
    evutil_make_socket_closeonexec(worker->bell[1]);
    worker->on_turn_end = xchecked(event_new(loop, -1, 0, worker_hand_over, worker));
    worker->on_bell =
        xchecked(event_new(loop, worker->bell[0], EV_READ | EV_PERSIST, worker_collect, worker));
    event_add(worker->on_bell, NULL);
    worker_spawn(worker);
    return worker;
}

void worker_submit(struct worker *worker, struct task *task)
{
    /* An event made active now runs after all those that are ready in this turn. */
    if (STAILQ_EMPTY(&worker->gathered))
        event_active(worker->on_turn_end, 0, 0);
    STAILQ_INSERT_TAIL(&worker->gathered, task, link);
    worker->load++;
}

size_t worker_load(const struct worker *worker)
{
    return worker->load;
}

void worker_wait(struct worker *worker)
{
    struct pollfd bell = {.fd = worker->bell[0], .events = POLLIN};

    worker_hand_over(-1, 0, worker);
    poll(&bell, 1, -1);
    worker_collect(bell.fd, EV_READ, worker);
}

void worker_stop(struct worker *worker)
{
    assert(worker->load == 0);
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_mutex_unlock(&worker->lock);
    pthread_cond_signal(&worker->wake);
    pthread_join(worker->thread, NULL);

    event_free(worker->on_turn_end);
    event_free(worker->on_bell);
    close(worker->bell[0]);
    close(worker->bell[1]);
    pthread_cond_destroy(&worker->wake);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}
