/* Linked with all of cornetd, this makes the server whose clocks a test moves forward.
 *
 * Standard input is a socket on which the harness sends int64_t microseconds: first how far ahead
 * to start, then each advance, which is answered with one byte once its timers have run. A
 * negative number asks for the bytes of heap in use, as an int64_t. */
#include "base/date.h"

#include <err.h>
#include <event2/event.h>
#include <stdatomic.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#include "base/base.h"
#include "engine/engine.h"

/* Its accesses are relaxed, as any ordering could hide a race from ThreadSanitizer. */
static _Atomic int64_t ahead;

static struct event *on_order, *on_caught_up;

/* This takes the place of the C library's, for libevent too. */
int clock_gettime(clockid_t clock_id, struct timespec *tp)
{
    const int64_t billion = 1000 * SECOND;

    if (syscall(SYS_clock_gettime, clock_id, tp) != 0)
        return -1;
    int64_t nanoseconds = tp->tv_nsec + 1000 * atomic_load_explicit(&ahead, memory_order_relaxed);
    tp->tv_sec += nanoseconds / billion;
    tp->tv_nsec = nanoseconds % billion;
    return 0;
}

static bool clock_read_order(int64_t *step)
{
    return recv(STDIN_FILENO, step, sizeof *step, MSG_WAITALL) == sizeof *step;
}

static void clock_move(int64_t step)
{
    atomic_fetch_add_explicit(&ahead, step, memory_order_relaxed);
}

/* AddressSanitizer's count, which leaves out its quarantine. */
size_t __sanitizer_get_current_allocated_bytes(void) __attribute__((weak));

static void clock_answer(const void *bytes, size_t length)
{
    if (write(STDIN_FILENO, bytes, length) != (ssize_t)length)
        err(1, "cannot answer the harness");
}

static void clock_tell_heap(void)
{
    size_t (*count)(void) = __sanitizer_get_current_allocated_bytes;

    clock_answer(&(int64_t){count != NULL ? (int64_t)count() : 0}, sizeof(int64_t));
}

static void clock_on_order(evutil_socket_t fd, short what, void *context)
{
    struct server *server = context;
    int64_t step;

    (void)fd, (void)what;
    if (!clock_read_order(&step)) {
        event_del(on_order);
        return;
    }
    if (step < 0) {
        clock_tell_heap();
        return;
    }
    /* The server was awake all along: it must not take the step for a suspension. */
    clock_move(step);
    server->awake_at += step;
    event_base_update_cache_time(server->loop);
    /* Some work is done only once a second. */
    for (int i = 0; i < TICKS_PER_SECOND; i++)
        server_tick(server);
    /* Timers run in the order of their deadlines, so this one follows all those that are due. */
    evtimer_add(on_caught_up, &(struct timeval){0});
}

static void clock_on_caught_up(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what, (void)context;
    clock_answer("", 1);
}

/* The linker's --wrap gives these names. */
__typeof__(server_open) __real_server_open, __wrap_server_open;
__typeof__(server_close) __real_server_close, __wrap_server_close;

struct server *__wrap_server_open(struct event_base *loop, const struct config *config,
                                  const struct feature *const *features, struct buf *why)
{
    int64_t start;

    if (!clock_read_order(&start))
        errx(1, "this server is for tests/support/harness.py to start");
    clock_move(start);

    struct server *server = __real_server_open(loop, config, features, why);
    if (server == NULL)
        return NULL;
    on_caught_up = xchecked(evtimer_new(loop, clock_on_caught_up, NULL));
    on_order =
        xchecked(event_new(loop, STDIN_FILENO, EV_READ | EV_PERSIST, clock_on_order, server));
    event_add(on_order, NULL);
    return server;
}

void __wrap_server_close(struct server *server)
{
    event_free(on_order);
    event_free(on_caught_up);
    __real_server_close(server);
}
