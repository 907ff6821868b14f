/* A session keeps its last reply, so that a request that lost its answer can be sent again without
 * playing the move twice. Events wait for a long poll, and then for the next one to say that they
 * were heard. */
#include <sodium.h>

#include "features/player/player.h"
#include "features/table/table.h"
#include "net/net.h"

enum {
    TOKEN_BYTES = 16,
    LINES_MAX = 8,
    EVENTS_MAX = 16 << 10,
    UNHEARD_MAX = 64 << 10, /* the same, with those that were sent and may have been lost */
    /* A poll lasts a random time between the two. Otherwise the polls of a hall, once answered
     * together, would for ever end together. */
    POLL_SECONDS_MIN = 10,
    POLL_SECONDS_MAX = 20,
    GLANCE_TIME = SECOND / 50, /* for what a client that was behind is sent at the end of a turn */
    /* Without a request. A player's page logs in again by itself, but a guest's game would be lost.
     */
    ABSENCE_SECONDS = 30,
    GUEST_ABSENCE_SECONDS = 600,
};

struct session {
    struct client client;
    RB_ENTRY(session) link;
    char token[2 * TOKEN_BYTES + 1];
    uint8_t key[KEY_BYTES];
    int64_t sequence;         /* of the last line */
    struct buf reply;         /* to that line; empty while it runs */
    struct buf lines;         /* of a batch: those yet to run, each with its newline */
    struct buf batch;         /* its answer so far; empty unless one runs */
    struct buf events;        /* JSON objects, each with its newline */
    int64_t told, heard;      /* the events ever put there, and those that have left it */
    bool confirms;            /* its polls say what was heard; otherwise all that is sent is */
    struct exchange *asking;  /* waits for `reply` */
    struct exchange *polling; /* waits for `events` */
    struct sessions *sessions;
    struct event
        *timer; /* ends a poll; without one, looks each second whether the session is spent */
    int64_t seen_at;
    bool closed;
};

static int session_compare(const struct session *a, const struct session *b)
{
    return strcmp(a->token, b->token);
}

TREE_FUNCTIONS(session_tokens, session, link, session_compare)

static void session_set_timer(struct session *session, int64_t delay)
{
    evtimer_add(session->timer, (&(struct timeval){delay / SECOND, delay % SECOND}));
}

static void session_refuse(struct exchange *exchange, int status, const struct problem *problem)
{
    exchange_reply(exchange, status, LANG_EN, REPLY_OF(error, problem));
}

static void session_deliver_reply(struct session *session)
{
    if (session->batch.length > 0)
        return;
    if (session->asking != NULL && session->reply.length > 0)
        exchange_answer_script(session->asking, session->reply.data, session->reply.length);
    else if (session->asking != NULL && session->closed)
        session_refuse(session->asking, 410, &problem_session_gone);
}

static size_t first_line_length(struct buf *lines)
{
    return (size_t)((char *)memchr(lines->data, '\n', lines->length) - lines->data);
}

static void session_drop_events(struct session *session, int64_t heard)
{
    for (; session->heard < heard; session->heard++)
        buf_consume(&session->events, first_line_length(&session->events) + 1);
    if (session->events.length == 0)
        buf_free(&session->events);
}

static bool session_overflows(const struct session *session)
{
    return session->events.length > (session->confirms ? UNHEARD_MAX : EVENTS_MAX);
}

static void session_deliver_events(struct session *session)
{
    struct buf *events = &session->events;
    char told[24];

    if (session->polling == NULL)
        return;
    char *list =
        xasprintf("[%.*s]\n", (int)events->length - (events->length > 0), buf_string(events));
    for (char *end = strchr(list, '\n'); end[1] != '\0'; end = strchr(end, '\n'))
        *end = ',';
    if (session->confirms) {
        snprintf(told, sizeof told, "%lld", (long long)session->told);
        exchange_add_header(session->polling, "X-Cornet-Heard", told);
    }
    exchange_answer_script(session->polling, list, strlen(list));
    session->seen_at = clock_steady();
    session_set_timer(session, SECOND);
    free(list);
    session_drop_events(session, session->confirms ? session->heard : session->told);
}

static void session_send(struct client *client, struct reply reply)
{
    struct session *session = CONTAINER_OF(client, struct session, client);
    struct reader reader = client_reader(client);

    /* Whatever `mode` was asked for. */
    reader.mode = client->mode = MODE_JSON;
    if (reply.kind->event == NULL) {
        session->reply.length = 0;
        reply_as_json(&session->reply, &reader,
                      reply.kind == &reply_prompt ? (struct reply){&reply_ok} : reply);
        session_deliver_reply(session);
    } else if (!session_overflows(session)) {
        reply_as_json(&session->events, &reader, reply);
        session->told++;
        client_wake(client);
        if (session_overflows(session)) /* then a poll that is held cannot wait its turn */
            session_deliver_events(session);
        if (session_overflows(session))
            session_set_timer(session, 0);
    }
}

static void session_run(struct session *session, const void *body, size_t length)
{
    char line[LINE_MAX_BYTES + 1];

    if (length > LINE_MAX_BYTES) {
        command_refuse(&session->client, &problem_line_too_long);
        return;
    }
    memcpy(line, body, length);
    line[length] = '\0';
    if (strlen(line) == length && text_clean(line))
        command_run(&session->client, line);
    else
        command_refuse(&session->client, &problem_bad_encoding);
}

static void session_run_next(struct session *session)
{
    char line[LINE_MAX_BYTES + 1];
    size_t length = first_line_length(&session->lines);

    memcpy(line, session->lines.data, MIN(length, sizeof line));
    buf_consume(&session->lines, length + 1);
    session_run(session, line, length);
}

/* Goes on with a batch. Any other next line comes in a request of its own. */
static void session_resume(struct client *client)
{
    struct session *session = CONTAINER_OF(client, struct session, client);
    struct buf *batch = &session->batch, *reply = &session->reply;

    while (batch->length > 0 && client->job == NULL && (reply->length > 0 || session->closed)) {
        if (reply->length > 0)
            buf_printf(batch, "%.*s,", (int)reply->length - 1, reply->data);
        reply->length = 0;
        if (session->lines.length > 0 && !session->closed) {
            session_run_next(session);
            continue;
        }
        batch->length -= batch->data[batch->length - 1] == ',';
        buf_printf(reply, "%s]}\n", buf_string(batch));
        buf_free(batch);
        buf_free(&session->lines);
        session_deliver_reply(session);
    }
    if (session->events.length > 0 || session->closed)
        session_deliver_events(session);
    if (session->closed)
        session_deliver_reply(session);
}

static bool session_stalled(struct client *client)
{
    return CONTAINER_OF(client, struct session, client)->polling == NULL;
}

static void session_close(struct client *client)
{
    struct session *session = CONTAINER_OF(client, struct session, client);

    session->closed = true;
    session_set_timer(session, SECOND);
    client_wake(client);
}

static void session_free(struct session *session)
{
    struct sessions *sessions = session->sessions;

    client_close(&session->client);
    session_resume(&session->client); /* which answers the requests that wait */
    client_cancel_wake(&session->client);
    RB_REMOVE(session_tokens, &sessions->by_token, session);
    sessions->count--;
    event_free(session->timer);
    buf_free(&session->reply);
    buf_free(&session->lines);
    buf_free(&session->batch);
    buf_free(&session->events);
    free(session);
}

static bool session_is_spent(const struct session *session)
{
    const struct account *account = session->client.account;
    bool guest_has_games = !session->closed && account->player == NULL &&
                           (account->current != NULL || account->last != NULL);

    if (session_overflows(session) || (session->closed && session->events.length == 0))
        return true;
    return session->polling == NULL && session->asking == NULL &&
           clock_steady() - session->seen_at >
               (guest_has_games ? GUEST_ABSENCE_SECONDS : ABSENCE_SECONDS) * SECOND;
}

static void session_on_timer(evutil_socket_t fd, short what, void *context)
{
    struct session *session = context;

    session_deliver_events(session);
    if (session_is_spent(session))
        session_free(session);
    else
        session_set_timer(session, SECOND);
}

static struct session *session_new(struct sessions *sessions)
{
    struct session *session = xcalloc(1, sizeof *session);
    uint8_t token[TOKEN_BYTES];

    arc4random_buf(token, sizeof token);
    sodium_bin2hex(session->token, sizeof session->token, token, sizeof token);
    session->sessions = sessions;
    session->seen_at = clock_steady();
    session->sequence = -1;
    session->timer = xchecked(evtimer_new(sessions->server->loop, session_on_timer, session));
    session_set_timer(session, SECOND);
    RB_INSERT(session_tokens, &sessions->by_token, session);
    sessions->count++;
    return session;
}

void sessions_start(struct sessions *sessions, struct server *server)
{
    *sessions = (struct sessions){server};
}

void sessions_close(struct sessions *sessions)
{
    struct session *session, *next;

    RB_FOREACH_SAFE (session, session_tokens, &sessions->by_token, next)
        session_free(session);
}

/* The request's token; or NULL, with the answer sent, if it may not touch sessions at all. */
static const char *sessions_accept(const struct sessions *sessions, struct exchange *exchange)
{
    const char *token = exchange_header(exchange, "X-Cornet-Session");

    if (token == NULL)
        session_refuse(exchange, 403, &problem_foreign_request);
    else if (sessions->server->stopping)
        session_refuse(exchange, 410, &problem_session_gone);
    else
        return token;
    return NULL;
}

/* NULL, with the answer sent, if there is no room. */
static struct session *sessions_admit(struct sessions *sessions, struct exchange *exchange,
                                      enum lang lang)
{
    static const struct client_ops ops = {session_send, session_resume, session_close,
                                          session_stalled, .web = true};
    int limit = sessions->server->config.max_clients;

    if (sessions->count >= limit) {
        exchange_reply(exchange, 503, lang, REPLY_OF(error, &problem_server_full, .limit = limit));
        return NULL;
    }

    struct session *session = session_new(sessions);
    session->client.prefs.lang = lang;
    client_attach(&session->client, sessions->server, &ops, exchange_address(exchange));
    if (session->closed) {
        exchange_answer(exchange, 503, "application/json", session->reply.data,
                        session->reply.length);
        session_free(session);
        return NULL;
    }
    return session;
}

void sessions_open(struct sessions *sessions, struct exchange *exchange)
{
    size_t length;

    if (sessions_accept(sessions, exchange) == NULL)
        return;
    const uint8_t *body = exchange_body(exchange, &length);
    enum lang lang = length == 2 && memcmp(body, "fr", 2) == 0 ? LANG_FR : LANG_EN;
    struct session *session = sessions_admit(sessions, exchange, lang);
    if (session == NULL)
        return;
    char *answer = xasprintf("{\"type\":\"session\",\"token\":\"%s\"}\n", session->token);
    exchange_answer_script(exchange, answer, strlen(answer));
    free(answer);
}

/* NULL, with the answer sent, if there is none. */
static struct session *sessions_find(struct sessions *sessions, struct exchange *exchange)
{
    const char *token = sessions_accept(sessions, exchange);
    struct session key;

    if (token == NULL)
        return NULL;
    bool fits = strlcpy(key.token, token, sizeof key.token) < sizeof key.token;
    struct session *session = fits ? RB_FIND(session_tokens, &sessions->by_token, &key) : NULL;
    if (session == NULL)
        session_refuse(exchange, 410, &problem_session_gone);
    else
        session->seen_at = clock_steady();
    return session;
}

/* False if the request has a key that is not one. */
static bool session_read_key(struct session *session, struct exchange *exchange)
{
    const char *hex = exchange_header(exchange, "X-Cornet-Key");
    bool valid = hex != NULL && strlen(hex) == 2 * sizeof session->key &&
                 sodium_hex2bin(session->key, KEY_BYTES, hex, strlen(hex), NULL, NULL, NULL) == 0;

    session->client.key = valid ? session->key : NULL;
    return valid || hex == NULL;
}

static void session_say_wrong(struct exchange *exchange, const char *why)
{
    exchange_answer(exchange, 400, "text/plain; charset=utf-8", why, strlen(why));
}

/* Holds the request for its reply. True if its body is to be run. */
static bool session_take(struct session *session, struct exchange *exchange)
{
    const char *wrong = "missing";
    const char *header = exchange_header(exchange, "X-Cornet-Sequence");
    int64_t sequence = header != NULL ? strtonum(header, 0, INT64_MAX, &wrong) : 0;
    bool repeated = sequence == session->sequence;
    if (wrong != NULL || sequence < session->sequence ||
        (!repeated && (session->client.job != NULL || session->batch.length > 0))) {
        session_refuse(exchange, wrong != NULL ? 400 : 409, &problem_out_of_sequence);
        return false;
    }
    if (!repeated && !session_read_key(session, exchange)) {
        session_say_wrong(exchange, "X-Cornet-Key takes 64 hexadecimal digits\n");
        return false;
    }
    if (session->asking != NULL)
        session_refuse(session->asking, 409, &problem_out_of_sequence);
    exchange_hold(exchange, &session->asking);
    if (!repeated) {
        session->sequence = sequence;
        session->reply.length = 0;
    }
    if (repeated || session->closed) {
        session_deliver_reply(session);
        return false;
    }
    return true;
}

void sessions_run_line(struct sessions *sessions, struct exchange *exchange)
{
    struct session *session = sessions_find(sessions, exchange);
    size_t length;

    if (session == NULL || !session_take(session, exchange))
        return;
    const uint8_t *body = exchange_body(exchange, &length);
    session_run(session, body, length);
}

/* The table that a link leads to, as a guest sees it; or null. */
static void session_put_table(struct session *session, const char *id)
{
    const struct table *table = id != NULL ? tables_find(session->client.server, id) : NULL;
    struct view view;

    if (table == NULL) {
        buf_puts(&session->batch, "null");
        return;
    }
    view_open(&view, table);
    reply_as_json(&session->batch, &(struct reader){MODE_JSON}, REPLY_OF(table, &view));
    session->batch.length--;
    view_close(&view);
}

void sessions_run_lines(struct sessions *sessions, struct exchange *exchange)
{
    const char *token = sessions_accept(sessions, exchange);
    size_t length;
    int count = 1;

    if (token == NULL)
        return;
    const uint8_t *body = exchange_body(exchange, &length);
    for (size_t i = 0; i < length; i++)
        count += body[i] == '\n';
    if (count > LINES_MAX) {
        session_say_wrong(exchange, "a request takes 8 lines at most\n");
        return;
    }
    const char *lang = exchange_parameter(exchange, "lang");
    bool french = lang != NULL && strcmp(lang, "fr") == 0;
    struct session *session = strcmp(token, "new") == 0
                                  ? sessions_admit(sessions, exchange, french ? LANG_FR : LANG_EN)
                                  : sessions_find(sessions, exchange);
    if (session == NULL || !session_take(session, exchange))
        return;
    exchange_charge(exchange, count - 1);
    buf_add(&session->lines, body, length);
    buf_putc(&session->lines, '\n');
    buf_printf(&session->batch,
               "{\"type\":\"replies\",\"token\":\"%s\",\"table\":", session->token);
    session_put_table(session, exchange_parameter(exchange, "table"));
    buf_puts(&session->batch, ",\"replies\":[");
    session_run_next(session);
    session_resume(&session->client);
}

void sessions_poll(struct sessions *sessions, struct exchange *exchange)
{
    struct session *session = sessions_find(sessions, exchange);
    const char *wrong = NULL;

    if (session == NULL)
        return;
    const char *header = exchange_header(exchange, "X-Cornet-Heard");
    int64_t heard = header != NULL ? strtonum(header, 0, session->told, &wrong) : 0;
    if (wrong != NULL) {
        session_say_wrong(exchange, "X-Cornet-Heard takes 0, or what the last answer gave\n");
        return;
    }
    session_drop_events(session, heard);
    if (session->closed && session->events.length == 0) {
        session_refuse(exchange, 410, &problem_session_gone);
        return;
    }
    session_deliver_events(session); /* to a poll that this one replaces */
    session->confirms = header != NULL;
    const char *wait = exchange_parameter(exchange, "wait");
    exchange_hold(exchange, &session->polling);
    session_set_timer(session,
                      wait != NULL && strcmp(wait, "no") == 0
                          ? GLANCE_TIME
                          : POLL_SECONDS_MIN * SECOND +
                                arc4random_uniform((POLL_SECONDS_MAX - POLL_SECONDS_MIN) * SECOND));
    client_catch_up(&session->client);
    if (session->events.length > 0)
        session_deliver_events(session);
}
