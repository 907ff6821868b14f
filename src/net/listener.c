/* A listener over a plain event, which accepts a bounded number of connections a wake-up. */
#include "net/listener.h"

#include <errno.h>
#include <event2/event.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/log.h"
#include "net/socket.h"

enum { ACCEPTS_PER_WAKEUP = 32, PAUSE_MICROSECONDS = 100000 };

struct listener {
    struct event *on_accept, *on_pause_end;
    listener_callback *callback;
    void *context;
    int64_t next_report;
};

/* The connection stays queued and the socket readable, so trying again at once would spin. */
static void listener_pause(struct listener *listener)
{
    const char *cause = strerror(errno);

    if (log_due(&listener->next_report))
        log_warn("accept", "cause=\"%s\"", cause);
    event_del(listener->on_accept);
    evtimer_add(listener->on_pause_end, &(struct timeval){.tv_usec = PAUSE_MICROSECONDS});
}

static void listener_on_pause_end(evutil_socket_t fd, short what, void *context)
{
    (void)fd, (void)what;
    event_add(((struct listener *)context)->on_accept, NULL);
}

static void listener_on_accept(evutil_socket_t listening, short what, void *context)
{
    struct listener *listener = context;

    (void)what;
    for (int i = 0; i < ACCEPTS_PER_WAKEUP; i++) {
        struct sockaddr_storage peer = {0};
        socklen_t size = sizeof peer;
        int fd = accept(listening, (struct sockaddr *)&peer, &size);
        if (fd < 0) {
            if (errno != EAGAIN && errno != EINTR && errno != ECONNABORTED)
                listener_pause(listener);
            return;
        }
        struct address address = socket_address((struct sockaddr *)&peer);
        bool tcp = peer.ss_family == AF_INET || peer.ss_family == AF_INET6;
        evutil_make_socket_nonblocking(fd);
        if (tcp)
            socket_tune(fd);
        listener->callback(listener->context, fd, tcp ? &address : NULL);
    }
}

struct listener *listener_start(struct event_base *loop, int fd, listener_callback *callback,
                                void *context)
{
    struct listener *listener = xcalloc(1, sizeof *listener);

    listener->callback = callback;
    listener->context = context;
    listener->on_accept =
        xchecked(event_new(loop, fd, EV_READ | EV_PERSIST, listener_on_accept, listener));
    listener->on_pause_end = xchecked(evtimer_new(loop, listener_on_pause_end, listener));
    event_add(listener->on_accept, NULL);
    return listener;
}

void listener_stop(struct listener *listener)
{
    int fd = event_get_fd(listener->on_accept);

    event_free(listener->on_accept);
    event_free(listener->on_pause_end);
    close(fd);
    free(listener);
}
