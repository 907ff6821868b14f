/* Accepting connections, without spinning when descriptors run out. */
#pragma once

#include "engine/origin.h"

struct event_base;
struct listener;

/* `fd` is non-blocking, and the callee's. `address` is NULL on a Unix socket. */
typedef void listener_callback(void *context, int fd, const struct address *address);

/* Takes over `fd`, a listening socket. */
struct listener *listener_start(struct event_base *loop, int fd, listener_callback *callback,
                                void *context);
void listener_stop(struct listener *listener);
