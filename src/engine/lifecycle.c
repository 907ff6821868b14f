/* A server's life: loading, the work of each tick, and stopping. */
#include "engine/server.h"

#include <event2/event.h>
#include <stdlib.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/datadir.h"

#include "engine/job.h"
#include "features/admin/backup.h"
#include "features/play/queries.h"
#include "features/tournament/feature.h"
#include "features/tournament/grader.h"
#include "features/tournament/timekeeper.h"
#include "store/erase.h"

enum { TICKS_PER_SECOND = 4 };

static bool server_load(struct server *server, const char *path, struct buf *why)
{
    struct store *store = server->store = store_open(path, why);

    if (store == NULL)
        return false;
    if (!load_all(server)) {
        buf_puts(why, store_error(store));
        return false;
    }
    store_prune_log(store, true);
    store_scrub(store); /* in case a crash cut a `forget` short */
    return true;
}

static void server_dismiss_idle(struct server *server)
{
    int64_t silent_since = clock_steady() - server->config.idle_timeout * SECOND;

    CLIENTS_FOREACH (client, server)
        if (client->heard_at <= silent_since && !client->admin && client->job == NULL &&
            seat_entry(client->seat) == NULL)
            client_dismiss(client, EVENT_IDLE);
}

static void server_tick(evutil_socket_t fd, short what, void *context)
{
    struct server *server = context;

    (void)fd, (void)what;
    timekeeper_tick(server);
    if (++server->ticks % TICKS_PER_SECOND != 0)
        return;
    if (server->config.idle_timeout > 0)
        server_dismiss_idle(server);
    origins_expire(&server->origins, clock_steady() - HOUR);
    jobs_probe_disk(server);
    backup_tidy(server);
    grader_tick(server);
}

struct server *server_open(struct event_base *loop, const struct config *config, struct buf *why)
{
    struct server *server = xcalloc(1, sizeof *server);
    char *path = xasprintf("%s/" DATADIR_DATABASE, config->data);

    server->config = *config;
    server->loop = loop;
    TAILQ_INIT(&server->tournaments);
    server->stats.started_at = clock_steady();
    bool loaded = server_load(server, path, why);
    free(path);
    if (!loaded) {
        server_close(server);
        return NULL;
    }
    jobs_start(server);
    grader_wake(server);
    server->ticker = xchecked(event_new(loop, -1, EV_PERSIST, server_tick, server));
    event_add(server->ticker, &(struct timeval){.tv_usec = SECOND / TICKS_PER_SECOND});
    return server;
}

void server_stop(struct server *server)
{
    server->stopping = true;
    event_base_loopbreak(server->loop);
}

void server_wind_down(struct server *server)
{
    server->stopping = true;
    event_del(server->ticker);
    jobs_drain_disk(server);
    CLIENTS_FOREACH (client, server)
        client_dismiss(client, EVENT_SHUTDOWN);
}

void server_drop_player(struct server *server, struct player *player)
{
    boards_drop(&server->boards, player);
    classes_expel(player);
    seat_drop_entries(&player->seats[0]);
    seat_drop_entries(&player->seats[1]);
    players_remove(&server->players, player);
}

void server_close(struct server *server)
{
    if (server->ticker != NULL) {
        event_free(server->ticker);
        jobs_stop(server);
    }
    if (server->store != NULL)
        store_close(server->store);
    for (struct player *player; (player = players_any(&server->players)) != NULL;)
        server_drop_player(server, player);
    boards_free(&server->boards);
    tournaments_free(&server->tournaments);
    origins_expire(&server->origins, INT64_MAX);
    free(server);
}

int64_t server_stamp(struct server *server)
{
    int64_t now = clock_wall();

    server->last_stamp = MAX(now, server->last_stamp + 1);
    return server->last_stamp;
}
