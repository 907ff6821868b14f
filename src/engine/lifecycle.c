/* A server's life: loading, the work of each tick, and stopping. */
#include "base/datadir.h"
#include "engine/engine.h"

static bool server_read(struct server *server, struct store *store)
{
    for (const struct feature *const *each = server->features; *each != NULL; each++)
        if ((*each)->recover != NULL && !(*each)->recover(server, store))
            return false;
    for (const struct feature *const *each = server->features; *each != NULL; each++)
        if ((*each)->load != NULL && !(*each)->load(server, store))
            return false;
    return true;
}

static bool server_load(struct server *server, struct buf *why)
{
    char *path = xasprintf("%s/" DATADIR_DATABASE, server->config.data);
    struct store *store = server->store = store_open(path, why);

    free(path);
    if (store == NULL)
        return false;
    if (!server_read(server, store)) {
        buf_puts(why, store_error(store));
        return false;
    }
    server->loaded = true;
    /* Only now, so that a file that was refused is left as it was. */
    FEATURES_CALL(server, tidy, store, true);
    store_scrub(store); /* in case a crash cut an erasure short */
    return true;
}

void server_tick(struct server *server)
{
    server_uptime(server);
    server->ticks++;
    FEATURES_CALL(server, tick, server);
    if (server->ticks % TICKS_PER_SECOND == 0) {
        origins_expire(&server->origins, clock_steady() - HOUR);
        jobs_probe_disk(server);
    }
}

static void server_on_tick(evutil_socket_t fd, short what, void *server)
{
    server_tick(server);
}

static void server_on_wake(evutil_socket_t fd, short what, void *server)
{
    clients_resume_some(server);
}

struct server *server_open(struct event_base *loop, const struct config *config,
                           const struct feature *const *features, struct buf *why)
{
    struct server *server = xcalloc(1, sizeof *server);

    TAILQ_INIT(&server->clients);
    TAILQ_INIT(&server->waking);
    TAILQ_INIT(&server->occupancy.spares);
    server->config = *config;
    server->loop = loop;
    server->waker = xchecked(evtimer_new(loop, server_on_wake, server));
    server->features = features;
    server->commands = commands_new();
    server->traffic.started_at = server->awake_at = clock_steady();
    server_recall_outage(server);
    for (int i = 0; features[i] != NULL; i++) {
        assert(i < FEATURES_MAX);
        server->states[i] =
            features[i]->state_size > 0 ? xcalloc(1, features[i]->state_size) : NULL;
    }
    FEATURES_CALL(server, open, server);
    if (!server_load(server, why)) {
        server_close(server);
        return NULL;
    }
    jobs_start(server);
    server_tick(server);
    server->ticker = xchecked(event_new(loop, -1, EV_PERSIST, server_on_tick, server));
    event_add(server->ticker, &(struct timeval){.tv_usec = SECOND / TICKS_PER_SECOND});
    return server;
}

void server_wind_down(struct server *server)
{
    server->stopping = true;
    event_del(server->ticker);
    jobs_drain_disk(server);
    CLIENTS_FOREACH (client, server) {
        FEATURES_CALL(server, dismiss, client);
        client_close(client);
    }
    while (!TAILQ_EMPTY(&server->waking))
        clients_resume_some(server);
}

void server_close(struct server *server)
{
    if (server->ticker != NULL) {
        event_free(server->ticker);
        jobs_drain(server);
        FEATURES_CALL(server, stop, server);
        jobs_stop(server);
    }
    if (server->store != NULL)
        store_close(server->store);
    FEATURES_CALL(server, close, server);
    for (int i = 0; i < FEATURES_MAX; i++)
        free(server->states[i]);
    commands_free(server->commands);
    event_free(server->waker);
    origins_expire(&server->origins, INT64_MAX);
    free(server);
}
