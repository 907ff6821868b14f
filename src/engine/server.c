/* The server's clocks. */
#include "engine/server.h"

#include <event2/event.h>
#include <sys/param.h>

#include "base/clock.h"

int64_t server_time(struct server *server)
{
    /* Every tick comes through here, so a much longer silence is time that nobody could play. */
    const int64_t tick = SECOND / TICKS_PER_SECOND;
    int64_t now = clock_steady();

    if (now - server->awake_at > 2 * tick)
        server->slept += now - server->awake_at - tick;
    server->awake_at = now;
    return now - server->slept;
}

int64_t server_stamp(struct server *server)
{
    return ++server->last_stamp;
}

void server_saw_stamp(struct server *server, int64_t stamp)
{
    server->last_stamp = MAX(server->last_stamp, stamp);
}

void server_stop(struct server *server)
{
    server->stopping = true;
    event_base_loopbreak(server->loop);
}
