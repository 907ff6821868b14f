/* The desk's HTTP: who may ask, and for what. */
#pragma once

#include <event2/listener.h>

#include "base/lang.h"

struct door;

/* Takes over `listener`, which is on 127.0.0.1:`port`. `lang` is for a request that names none. */
struct door *door_open(struct event_base *loop, struct evconnlistener *listener, int port,
                       const char *folder, enum lang lang);

/* With the key. */
const char *door_address(const struct door *door);

/* False, with nothing done, while a request is under way. */
bool door_close(struct door *door);
