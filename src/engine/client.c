/* The clients' arrivals and departures, and what they are sent. */
#include <event2/event.h>

#include "engine/engine.h"

static enum occupant client_occupant(const struct client *client)
{
    return client->ops->web ? OCCUPANT_SESSION : OCCUPANT_TERMINAL;
}

void client_attach(struct client *client, struct server *server, const struct client_ops *ops,
                   const struct address *address)
{
    struct reply_error refusal = {NULL};

    client->ops = ops;
    client->server = server;
    client->admin = address == NULL;
    if (!ops->web)
        client->prefs.lang = server->config.lang;
    client->heard_at = clock_steady();
    if (address != NULL) {
        client->address = *address;
        client->origin = server_admit(server, address, client_occupant(client), &refusal);
    }
    if (refusal.problem != NULL) {
        client->leaving = true;
        ops->send(client, (struct reply){&reply_error, &refusal});
        ops->close(client);
        return;
    }

    client->id = ++server->last_client_id;
    TAILQ_INSERT_TAIL(&server->clients, client, link);
    server->client_count += !client->admin;
    if (server->client_count > server->traffic.clients_peak)
        server->traffic.clients_peak = server->client_count;
    FEATURES_CALL(server, arrive, client);
}

void client_close(struct client *client)
{
    struct server *server = client->server;

    if (client->id == 0)
        return;
    TAILQ_REMOVE(&server->clients, client, link);
    client->id = 0;
    free(client->warning);
    client->warning = NULL;
    if (client->job != NULL) {
        client->job->client = NULL;
        client->job->abandoned = true;
    }
    client->job = NULL;
    server->client_count -= !client->admin;
    if (client->origin != NULL)
        server_release(server, client->origin, client_occupant(client));
    FEATURES_CALL(server, depart, client);
    client->ops->close(client);
}

void client_wake(struct client *client)
{
    struct server *server = client->server;

    if (client->waking)
        return;
    if (TAILQ_EMPTY(&server->waking))
        event_active(server->waker, 0, 0);
    TAILQ_INSERT_TAIL(&server->waking, client, in_waking);
    client->waking = true;
}

void client_cancel_wake(struct client *client)
{
    if (client->waking)
        TAILQ_REMOVE(&client->server->waking, client, in_waking);
    client->waking = false;
}

void clients_resume_some(struct server *server)
{
    enum { CLIENTS_A_TURN = 64 };
    struct client *client;

    for (int i = 0; i < CLIENTS_A_TURN && (client = TAILQ_FIRST(&server->waking)) != NULL; i++) {
        client_cancel_wake(client);
        client->ops->resume(client);
    }
    if (!TAILQ_EMPTY(&server->waking))
        evtimer_add(server->waker, &(struct timeval){0});
}

void client_part(struct client *client, struct reply reply)
{
    client->leaving = true;
    client_send(client, reply);
    client_close(client);
}

struct client *client_find(struct server *server, uint64_t id)
{
    struct client *client = id != 0 ? TAILQ_LAST(&server->clients, clients) : NULL;

    while (client != NULL && client->id > id)
        client = TAILQ_PREV(client, clients, link);
    return client != NULL && client->id == id ? client : NULL;
}

struct client *client_after(struct server *server, struct client *client)
{
    return client == NULL ? TAILQ_FIRST(&server->clients) : TAILQ_NEXT(client, link);
}

void client_prompt(const struct client *client, struct buf *out)
{
    size_t typed = strlen(client->draft);

    if (client->admin)
        buf_puts(out, "admin");
    for (size_t i = 0; typed > 0 && i < client->draft_size; i++)
        buf_printf(out, "%c ", i < typed ? client->draft[i] : '_');
    buf_puts(out, "> ");
}

void client_send(struct client *client, struct reply reply)
{
    if (client == NULL || client->id == 0)
        return;
    char *warning = reply.kind->event == NULL ? client->warning : NULL;
    if (warning != NULL) {
        reply.warning = warning;
        client->warning = NULL;
    }
    client->ops->send(client, reply);
    free(warning);
    if (!client->admin && reply.kind != &reply_prompt && reply.kind->event == NULL &&
        !reply.kind->opening)
        traffic_count_reply(&client->server->traffic, clock_steady() - client->heard_at,
                            reply.kind == &reply_error);
}

void client_warn(struct client *client, const char *format, ...)
{
    struct buf text = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&text, format, args);
    va_end(args);
    free(client->warning);
    client->warning = buf_string(&text);
}

bool client_can_hear(struct client *client)
{
    /* A person reads the answer to a line before the news that follows from it. */
    bool busy = (client->mode == MODE_TEXT && client->job != NULL) ||
                (client->ops->stalled != NULL && client->ops->stalled(client));

    client->behind |= busy;
    return !busy;
}

void client_catch_up(struct client *client)
{
    if (!client->behind || client->id == 0)
        return;
    client->behind = false;
    FEATURES_CALL(client->server, catch_up, client);
}

static void ok_text(struct page *page, const void *sentence)
{
    if (sentence != NULL)
        PUT(page, "%s\n", (const char *)sentence);
}

const struct reply_kind reply_prompt = {NULL};
const struct reply_kind reply_ok = {"ok", ok_text};

void client_succeed(struct client *client, const char *format, ...)
{
    struct buf sentence = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&sentence, format, args);
    va_end(args);
    client_send(client, (struct reply){&reply_ok, buf_string(&sentence)});
    buf_free(&sentence);
}

static void refusal_explain(struct page *page, const struct reply_error *error)
{
    const char *advice = strchr(error->word, *ADVICE);

    PUT(page, "%.*s", (int)strcspn(error->word, ADVICE), error->word);
    if (advice != NULL)
        ADVISE(page, "%s", "%s", advice + 1);
}

bool client_refuse(struct client *client, const char *code, const char *format, ...)
{
    struct problem problem = {code, refusal_explain};
    struct buf sentence = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&sentence, format, args);
    va_end(args);
    FAIL(client, &problem, buf_string(&sentence));
    buf_free(&sentence);
    return false;
}
