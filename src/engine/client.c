/* The clients' arrivals, seats and departures. */
#include "engine/client.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/tree.h"
#include "engine/server.h"
#include "engine/worker.h"
#include "features/class/roster.h"
#include "features/tournament/standings.h"

static int client_compare(const struct client *a, const struct client *b)
{
    return COMPARE(a->id, b->id);
}

TREE_FUNCTIONS(clients, client, link, client_compare)

static void client_stand_up(struct client *client)
{
    struct seat *seat = client->seat;

    if (seat == NULL)
        return;
    client->seat = NULL;
    seat->client = NULL;
    if (seat->player == NULL) {
        seat_clear(seat);
        free(seat);
    }
}

void client_attach(struct client *client, struct server *server, const struct client_ops *ops,
                   const struct address *address)
{
    struct reply_error refusal = {PROBLEM_NONE};

    client->ops = ops;
    client->server = server;
    client->admin = address == NULL;
    if (!ops->web)
        client->prefs.lang = server->config.lang;
    client->heard_at = clock_steady();
    client_sit(client, NULL);
    if (address != NULL) {
        client->address = *address;
        client->origin = server_admit(server, address, ops->web, &refusal);
    }
    if (refusal.problem != PROBLEM_NONE) {
        client->leaving = true;
        ops->send(client, &(struct reply){REPLY_ERROR, .error = refusal});
        client_stand_up(client);
        ops->close(client);
        return;
    }

    client->id = ++server->last_client_id;
    RB_INSERT(clients, &server->clients, client);
    server->client_count += !client->admin;
    if (server->client_count > server->stats.clients_peak)
        server->stats.clients_peak = server->client_count;
    ops->send(client, &(struct reply){REPLY_HELLO, .hello = {true, server->client_count}});
}

void client_close(struct client *client)
{
    struct server *server = client->server;

    if (client->id == 0)
        return;
    RB_REMOVE(clients, &server->clients, client);
    client->id = 0;
    if (client->job != NULL) {
        client->job->client = NULL;
        client->job->abandoned = true;
    }
    client->job = NULL;
    server->client_count -= !client->admin;
    if (client->origin != NULL)
        server_release(server, client->origin, client->ops->web);
    client_stand_up(client);
    roster_free(client->roster);
    client->roster = NULL;

    client->ops->close(client);
}

void client_part(struct client *client, const struct reply *reply)
{
    client->leaving = true;
    client_reply(client, reply);
    client_close(client);
}

void client_dismiss(struct client *client, enum event_kind why)
{
    int patience = client->server->config.idle_timeout;

    client_part(client, &(struct reply){REPLY_EVENT, .event = {why, .number = patience}});
}

struct client *client_find(struct server *server, uint64_t id)
{
    struct client key;

    key.id = id;
    return RB_FIND(clients, &server->clients, &key);
}

struct client *client_after(struct server *server, struct client *client)
{
    return client == NULL ? RB_MIN(clients, &server->clients) : RB_NEXT(clients, NULL, client);
}

void client_sit(struct client *client, struct seat *seat)
{
    if (seat == NULL)
        seat = xcalloc(1, sizeof *seat);
    if (seat->client != NULL && seat->client != client)
        client_dismiss(seat->client, EVENT_REPLACED);
    client_stand_up(client);
    client->seat = seat;
    seat->client = client;
}

struct player *client_prefs_owner(const struct client *client)
{
    return client->seat->bot || client->ops->web ? NULL : client->seat->player;
}

void client_prefetch(const struct client *client)
{
    enum { CACHE_LINE = 64 };
    const char *game = client->seat != NULL ? (const char *)client->seat->match : NULL;

    for (size_t at = 0; game != NULL && at < sizeof(struct match); at += CACHE_LINE)
        __builtin_prefetch(game + at);
}

struct reader client_reader(const struct client *client)
{
    const struct entry *entry = seat_entry(client->seat);

    return (struct reader){
        .mode = client->mode,
        .prefs = client->prefs,
        .admin = client->admin,
        .guest = client->seat->player == NULL,
        .match = client->seat->match,
        .digits = client->digits,
        .round = entry != NULL ? standings_round(entry) : (struct round){NULL},
    };
}

void client_reply(struct client *client, const struct reply *reply)
{
    if (client == NULL || client->id == 0)
        return;
    client->ops->send(client, reply);
    if (!client->admin && reply->type != REPLY_PROMPT && reply->type != REPLY_EVENT)
        stats_count_reply(&client->server->stats, clock_steady() - client->heard_at,
                          reply->type == REPLY_ERROR);
}

void client_tell(struct client *client, struct reply_event event)
{
    client->ops->send(client, &(struct reply){REPLY_EVENT, .event = event});
}
