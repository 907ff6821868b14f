/* A thread for each task. They share nothing with the loop but a pipe. */
#include "cornetctl/desk/crew.h"

#include <err.h>
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/alloc.h"

struct crew {
    TAILQ_HEAD(, task) waiting;
    int running;
    int pipe[2];
    struct event *ended;
};

static void *crew_work(void *task)
{
    struct task *own = task;

    own->run(own);
    if (write(own->bell, &task, sizeof task) != sizeof task)
        abort();
    return NULL;
}

/* Signals are for the loop: in a thread, one would cut a read short. */
static void crew_start(struct crew *crew)
{
    struct task *task = TAILQ_FIRST(&crew->waiting);
    sigset_t all, before;

    if (task == NULL || crew->running == CREW_THREADS_MAX)
        return;
    TAILQ_REMOVE(&crew->waiting, task, link);
    crew->running++;
    task->bell = crew->pipe[1];
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    errno = pthread_create(&task->thread, NULL, crew_work, task);
    if (errno != 0)
        err(EXIT_FAILURE, "pthread_create");
    pthread_sigmask(SIG_SETMASK, &before, NULL);
}

static void crew_on_end(evutil_socket_t fd, short what, void *context)
{
    struct crew *crew = context;
    void *address;

    (void)what;
    if (read(fd, &address, sizeof address) != sizeof address)
        return;
    struct task *task = address;
    pthread_join(task->thread, NULL);
    crew->running--;
    task->done(task);
    crew_start(crew);
}

struct crew *crew_new(struct event_base *loop)
{
    struct crew *crew = xcalloc(1, sizeof *crew);

    TAILQ_INIT(&crew->waiting);
    if (pipe(crew->pipe) != 0)
        err(EXIT_FAILURE, "pipe");
    evutil_make_socket_closeonexec(crew->pipe[0]);
    evutil_make_socket_closeonexec(crew->pipe[1]);
    crew->ended = xchecked(event_new(loop, crew->pipe[0], EV_READ | EV_PERSIST, crew_on_end, crew));
    event_add(crew->ended, NULL);
    return crew;
}

void crew_add(struct crew *crew, struct task *task)
{
    TAILQ_INSERT_TAIL(&crew->waiting, task, link);
    crew_start(crew);
}

bool crew_free(struct crew *crew)
{
    if (crew->running > 0)
        return false;
    event_free(crew->ended);
    close(crew->pipe[0]);
    close(crew->pipe[1]);
    free(crew);
    return true;
}
