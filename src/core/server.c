/* A server's life: loading, the work of each second, and stopping. */
#include "core/server.h"

#include <event2/event.h>
#include <stdlib.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/datadir.h"
#include "base/log.h"
#include "core/backup.h"
#include "core/job.h"
#include "store/erase.h"
#include "store/games.h"
#include "store/players.h"

static bool server_load_player(void *context, const struct player_record *record)
{
    struct players *players = &((struct server *)context)->players;
    struct claim *claim = players_claim(players, record->name);

    return claim != NULL && players_add(players, record, claim) != NULL;
}

static bool server_load_tally(void *context, const struct tally *tally)
{
    struct server *server = context;
    struct seat *seat = players_seat(&server->players, tally->owner);

    if (seat == NULL)
        return false;
    boards_record(&server->boards, seat, tally);
    server->last_stamp = MAX(server->last_stamp, MAX(tally->total_at, tally->best_at));
    return true;
}

static bool server_load_game(void *context, const struct match *match)
{
    struct seat *seat = players_seat(&((struct server *)context)->players, match->owner);

    if (seat == NULL || seat->match != NULL)
        return false;
    seat->match = xmemdup(match, sizeof *match);
    return true;
}

static bool server_load(struct server *server, const char *path, struct buf *why)
{
    struct store *store = server->store = store_open(path, why);

    if (store == NULL)
        return false;
    if (!store_each_player(store, server_load_player, server) ||
        !store_each_tally(store, server_load_tally, server) ||
        !store_each_open_game(store, server_load_game, server) ||
        !store_last_game_id(store, &server->last_game_id)) {
        buf_puts(why, store_error(store));
        return false;
    }
    store_prune_log(store, true);
    store_scrub(store); /* in case a crash cut a `forget` short */
    return true;
}

static void server_tick(evutil_socket_t fd, short what, void *context)
{
    struct server *server = context;
    int64_t now = clock_steady();
    int64_t patience = server->config.idle_timeout * SECOND;

    (void)fd, (void)what;
    CLIENTS_FOREACH (client, server)
        if (patience > 0 && now - client->heard_at >= patience && !client->admin &&
            client->job == NULL)
            client_dismiss(client, EVENT_IDLE);
    origins_expire(&server->origins, now - HOUR);
    jobs_probe_disk(server);
    backup_tidy(server);
}

struct server *server_open(struct event_base *loop, const struct config *config, struct buf *why)
{
    struct server *server = xcalloc(1, sizeof *server);
    char *path = xasprintf("%s/" DATADIR_DATABASE, config->data);

    server->config = *config;
    server->loop = loop;
    server->stats.started_at = clock_steady();
    bool loaded = server_load(server, path, why);
    free(path);
    if (!loaded) {
        server_close(server);
        return NULL;
    }
    jobs_start(server);
    server->ticker = xchecked(event_new(loop, -1, EV_PERSIST, server_tick, server));
    event_add(server->ticker, &(struct timeval){.tv_sec = 1});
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
    origins_expire(&server->origins, INT64_MAX);
    free(server);
}

struct origin *server_admit(struct server *server, const struct address *address,
                            struct reply_error *refusal)
{
    const struct config *config = &server->config;
    struct origin *origin = origins_enter(&server->origins, address);

    if (++server->connection_count > config->max_clients)
        *refusal = (struct reply_error){PROBLEM_SERVER_FULL, .limit = config->max_clients};
    else if (config->max_per_address > 0 && origin->connections > config->max_per_address)
        *refusal = (struct reply_error){PROBLEM_ADDRESS_FULL, .limit = config->max_per_address};
    else
        return origin;

    if (log_due(&server->next_full_report))
        log_warn("refused", "limit=%s value=%d",
                 refusal->problem == PROBLEM_SERVER_FULL ? "max-clients" : "max-per-address",
                 refusal->limit);
    server_release(server, origin);
    return NULL;
}

void server_release(struct server *server, struct origin *origin)
{
    server->connection_count--;
    origins_leave(&server->origins, origin);
}

int64_t server_stamp(struct server *server)
{
    int64_t now = clock_wall();

    server->last_stamp = MAX(now, server->last_stamp + 1);
    return server->last_stamp;
}
