/* evhttp tells of a new connection only by asking for a bufferevent, before it has a socket. So a
 * guard is made then, and takes charge at the end of that turn of the loop. It knows evhttp's own
 * connection only from the first request on. */
#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <event2/listener.h>

#include "net/net.h"
#include "render/assets.h"

enum {
    HEADERS_MAX = 8 << 10,
    BODY_MAX = 2 << 10,
    UNREAD_MAX = 16 << 10,
    FIRST_REQUEST_SECONDS = 10,
    NEXT_REQUEST_SECONDS = 15, /* for reading the last answer too */
    LOOKS_PER_SECOND = 10,
    ARRIVALS_PER_TURN = 8,
};

struct http {
    struct server *server;
    struct evhttp *evhttp;
    struct evhttp_bound_socket *socket; /* NULL once it no longer listens */

    RB_HEAD(guards, exchange) guards;
    int arrivals; /* whose guard has yet to take charge */
    http_handler *handler;
    void *context;
};

/* A connection's guard. It is also the exchange, since there is one at a time. */
struct exchange {
    RB_ENTRY(exchange) link;
    struct http *http;
    struct bufferevent *stream;
    struct evhttp_connection *connection; /* NULL until the first request */
    int64_t first_by;                     /* steady clock: when that must have come */
    struct event *timer;
    struct address peer, address; /* the second is of the request, and differs behind a proxy */
    struct origin *origin;
    struct spare spare;
    struct throttle throttle;
    bool flooded; /* it has too much unread input, and must go */
    bool delayed; /* the timer is for the rate, and not a deadline */

    struct evhttp_request *request; /* NULL between two */
    struct exchange **place;
    struct evkeyvalq parameters;
};

static int guard_compare(const struct exchange *a, const struct exchange *b)
{
    return COMPARE((uintptr_t)a->stream, (uintptr_t)b->stream);
}

TREE_FUNCTIONS(guards, exchange, link, guard_compare)

static void guard_set_timer(struct exchange *guard, int64_t delay)
{
    delay = guard->flooded ? 0 : delay;
    evtimer_add(guard->timer, (&(struct timeval){delay / SECOND, delay % SECOND}));
}

static void exchange_end(struct exchange *exchange)
{
    if (exchange->place != NULL)
        *exchange->place = NULL;
    exchange->place = NULL;
    exchange->request = NULL;
    evhttp_clear_headers(&exchange->parameters);
}

static void guard_free(struct exchange *guard)
{
    event_free(guard->timer);
    bufferevent_decref(guard->stream);
    free(guard);
}

/* evhttp's own limits miss an endless chunk-size line, and input while a request is held. */
static void guard_on_input(struct evbuffer *input, const struct evbuffer_cb_info *change,
                           void *context)
{
    struct exchange *guard = context;

    if (evbuffer_get_length(input) > UNREAD_MAX) {
        guard->flooded = true;
        event_active(guard->timer, EV_TIMEOUT, 0);
    }
}

static void guard_on_close(struct evhttp_connection *connection, void *context)
{
    struct exchange *guard = context;

    /* evhttp leaves to us a request whose peer left before the answer. */
    if (guard->request != NULL && evhttp_request_get_connection(guard->request) == NULL)
        evhttp_request_free(guard->request);
    exchange_end(guard);
    evbuffer_remove_cb(bufferevent_get_input(guard->stream), guard_on_input, guard);
    RB_REMOVE(guards, &guard->http->guards, guard);
    spare_withdraw(guard->http->server, &guard->spare);
    server_release(guard->http->server, guard->origin, OCCUPANT_WEB);
    guard_free(guard);
}

/* evhttp takes its callbacks off a connection that it is done with. */
static bool guard_is_served(const struct exchange *guard)
{
    bufferevent_event_cb on_event;

    bufferevent_getcb(guard->stream, NULL, NULL, &on_event, NULL);
    return on_event != NULL;
}

static void guard_hang_up(struct exchange *guard)
{
    if (guard->connection != NULL) {
        evhttp_connection_free(guard->connection);
        return;
    }
    bufferevent_trigger_event(guard->stream, BEV_EVENT_ERROR, 0);
    if (guard->origin != NULL)
        guard_on_close(NULL, guard);
    else
        guard_free(guard);
}

static void guard_give_way(struct spare *spare)
{
    guard_hang_up(CONTAINER_OF(spare, struct exchange, spare));
}

static void guard_on_answer_sent(struct evhttp_request *request, void *context)
{
    struct exchange *guard = context;

    if (config_trusts(&guard->http->server->config, &guard->peer))
        server_reassign(guard->http->server, &guard->origin, &guard->peer,
                        &(struct reply_error){0});
    spare_offer(guard->http->server, guard->origin, &guard->spare);
}

static void guard_turn_away(struct exchange *guard, const struct reply_error *refusal)
{
    struct reader reader = {.prefs.lang = guard->http->server->config.lang};
    struct buf answer = {0};

    /* The text opens with the empty line that ends the headers. */
    buf_printf(&answer,
               "HTTP/1.1 %s\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n",
               refusal->problem == &problem_blocked ? "403 Forbidden"
                                                    : "503 Service Unavailable\r\nRetry-After: 5");
    reply_as_text(&answer, &reader, (struct reply){&reply_error, refusal});
    socket_send_last(bufferevent_getfd(guard->stream), answer.data, answer.length);
    buf_free(&answer);
}

static void guard_take_charge(struct exchange *guard)
{
    struct http *http = guard->http;
    struct reply_error refusal;
    struct sockaddr_storage peer = {0};
    int fd = bufferevent_getfd(guard->stream);

    http->arrivals--;
    http_listen_again(http);
    getpeername(fd, (struct sockaddr *)&peer, &(socklen_t){sizeof peer});
    guard->peer = socket_address((struct sockaddr *)&peer);
    guard->origin = server_admit(http->server, &guard->peer, OCCUPANT_WEB, &refusal);
    if (guard->origin == NULL) {
        guard_turn_away(guard, &refusal);
        guard_hang_up(guard);
        return;
    }
    socket_tune(fd);
    guard->first_by = clock_steady() + FIRST_REQUEST_SECONDS * SECOND;
    RB_INSERT(guards, &http->guards, guard);
    evbuffer_add_cb(bufferevent_get_input(guard->stream), guard_on_input, guard);
    guard_set_timer(guard, SECOND / LOOKS_PER_SECOND);
    guard->spare.close = guard_give_way;
    spare_offer(http->server, guard->origin, &guard->spare);
}

static void guard_dispatch(struct exchange *guard)
{
    guard->delayed = false;
    throttle_spend(&guard->throttle, guard->http->server->config.rate);
    guard_set_timer(guard, HTTP_HOLD_SECONDS * SECOND);
    guard->http->handler(guard->http->context, guard);
}

static void guard_on_timer(evutil_socket_t fd, short what, void *context)
{
    struct exchange *guard = context;

    if (guard->origin == NULL)
        guard_take_charge(guard);
    else if (guard->delayed && !guard->flooded)
        guard_dispatch(guard);
    else if (guard->connection == NULL && !guard->flooded && guard_is_served(guard) &&
             clock_steady() < guard->first_by)
        guard_set_timer(guard, SECOND / LOOKS_PER_SECOND);
    else
        guard_hang_up(guard);
}

static struct bufferevent *http_on_arrival(struct event_base *loop, void *context)
{
    struct exchange *guard = xcalloc(1, sizeof *guard);
    struct http *http = guard->http = context;

    TAILQ_INIT(&guard->parameters);
    /* From libevent 2.2 on, evhttp leaves it to the bufferevent to close the socket. */
    guard->stream = xchecked(bufferevent_socket_new(loop, -1, BEV_OPT_CLOSE_ON_FREE));
    bufferevent_incref(guard->stream);
    guard->timer = xchecked(evtimer_new(loop, guard_on_timer, guard));
    event_active(guard->timer, EV_TIMEOUT, 0);
    /* Otherwise a rush would be accepted whole, before any of it is counted. */
    if (++http->arrivals == ARRIVALS_PER_TURN)
        evconnlistener_disable(evhttp_bound_socket_get_listener(http->socket));
    return guard->stream;
}

/* The last address of X-Forwarded-For is the one that the proxy has added. */
static struct address guard_client(const struct exchange *guard)
{
    struct evkeyval *header;
    struct address address;
    const char *last = "";

    if (!config_trusts(&guard->http->server->config, &guard->peer))
        return guard->peer;
    TAILQ_FOREACH (header, evhttp_request_get_input_headers(guard->request), next)
        if (strcasecmp(header->key, "X-Forwarded-For") == 0)
            last = strrchr(header->value, ',') != NULL ? strrchr(header->value, ',') + 1
                                                       : header->value;
    return address_parse(last + strspn(last, " \t"), &address) ? address : guard->peer;
}

static void guard_refuse(struct exchange *guard, const struct reply_error *refusal)
{
    struct buf text = {0};

    reply_as_text(&text, &(struct reader){.prefs.lang = guard->http->server->config.lang},
                  (struct reply){&reply_error, refusal});
    exchange_add_header(guard, "Connection", "close");
    exchange_answer(guard, refusal->problem == &problem_blocked ? 403 : 503,
                    "text/plain; charset=utf-8", text.data, text.length);
    buf_free(&text);
}

static void http_on_request(struct evhttp_request *request, void *context)
{
    struct http *http = context;
    struct evhttp_connection *connection = evhttp_request_get_connection(request);
    struct exchange key = {.stream = evhttp_connection_get_bufferevent(connection)};
    struct exchange *guard = RB_FIND(guards, &http->guards, &key);
    int64_t delay = throttle_delay(&guard->throttle, http->server->config.rate);
    struct reply_error refusal;

    guard->connection = connection;
    evhttp_connection_set_closecb(connection, guard_on_close, guard);
    spare_withdraw(http->server, &guard->spare);
    evhttp_request_set_on_complete_cb(request, guard_on_answer_sent, guard);
    guard->request = request;
    guard->address = guard_client(guard);
    bool admitted = server_reassign(http->server, &guard->origin, &guard->address, &refusal);
    guard->delayed = admitted && delay > 0;
    if (!admitted)
        guard_refuse(guard, &refusal);
    else if (guard->delayed)
        guard_set_timer(guard, delay);
    else
        guard_dispatch(guard);
}

struct http *http_start(struct server *server, int fd, http_handler *handler, void *context)
{
    struct http *http = xcalloc(1, sizeof *http);

    *http = (struct http){server, xchecked(evhttp_new(server->loop)), .handler = handler,
                          .context = context};
    evhttp_set_allowed_methods(http->evhttp, EVHTTP_REQ_GET | EVHTTP_REQ_HEAD | EVHTTP_REQ_POST);
    evhttp_set_max_headers_size(http->evhttp, HEADERS_MAX);
    evhttp_set_max_body_size(http->evhttp, BODY_MAX);
    evhttp_set_bevcb(http->evhttp, http_on_arrival, http);
    evhttp_set_gencb(http->evhttp, http_on_request, http);
    http->socket =
        xchecked(evhttp_bind_listener(http->evhttp, socket_accept(server->loop, fd, NULL, NULL)));
    return http;
}

void http_listen_again(struct http *http)
{
    if (http->arrivals == 0 && http->socket != NULL)
        evconnlistener_enable(evhttp_bound_socket_get_listener(http->socket));
}

void http_stop_listening(struct http *http)
{
    evhttp_del_accept_socket(http->evhttp, http->socket);
    http->socket = NULL;
}

void http_close(struct http *http)
{
    struct exchange *guard, *next;

    do
        event_base_loop(http->server->loop, EVLOOP_ONCE | EVLOOP_NONBLOCK);
    while (http->arrivals > 0);
    RB_FOREACH_SAFE (guard, guards, &http->guards, next)
        guard_hang_up(guard);
    evhttp_free(http->evhttp);
    free(http);
}

bool exchange_is_post(const struct exchange *exchange)
{
    return evhttp_request_get_command(exchange->request) == EVHTTP_REQ_POST;
}

const struct address *exchange_address(const struct exchange *exchange)
{
    return &exchange->address;
}

const char *exchange_path(const struct exchange *exchange)
{
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(exchange->request));

    return path != NULL ? path : "";
}

const char *exchange_header(const struct exchange *exchange, const char *name)
{
    return evhttp_find_header(evhttp_request_get_input_headers(exchange->request), name);
}

const char *exchange_parameter(struct exchange *exchange, const char *name)
{
    const char *query = evhttp_uri_get_query(evhttp_request_get_evhttp_uri(exchange->request));

    if (query != NULL && TAILQ_EMPTY(&exchange->parameters))
        evhttp_parse_query_str(query, &exchange->parameters);
    return evhttp_find_header(&exchange->parameters, name);
}

const uint8_t *exchange_body(const struct exchange *exchange, size_t *length)
{
    struct evbuffer *body = evhttp_request_get_input_buffer(exchange->request);

    *length = evbuffer_get_length(body);
    return *length > 0 ? evbuffer_pullup(body, -1) : (const uint8_t *)"";
}

void exchange_hold(struct exchange *exchange, struct exchange **place)
{
    exchange->place = place;
    *place = exchange;
}

void exchange_charge(struct exchange *exchange, int lines)
{
    while (lines-- > 0)
        throttle_spend(&exchange->throttle, exchange->http->server->config.rate);
}

void exchange_add_header(struct exchange *exchange, const char *name, const char *value)
{
    evhttp_add_header(evhttp_request_get_output_headers(exchange->request), name, value);
}

static void exchange_send(struct exchange *exchange, int status, const char *type, const void *body,
                          size_t length)
{
    struct evhttp_request *request = exchange->request;

    exchange_add_header(exchange, "Content-Type", type);
    /* evhttp would send the body even to HEAD. */
    if (evhttp_request_get_command(request) != EVHTTP_REQ_HEAD)
        evbuffer_add(evhttp_request_get_output_buffer(request), body, length);
    exchange_end(exchange);
    guard_set_timer(exchange, NEXT_REQUEST_SECONDS * SECOND);
    evhttp_send_reply(request, status, NULL, NULL);
}

void exchange_answer(struct exchange *exchange, int status, const char *type, const void *body,
                     size_t length)
{
    for (const struct web_header *header = web_headers; header->name != NULL; header++)
        exchange_add_header(exchange, header->name, header->value);
    exchange_send(exchange, status, type, body, length);
}

void exchange_answer_script(struct exchange *exchange, const char *json, size_t length)
{
    exchange_send(exchange, 200, "application/json", json, length);
}

void exchange_reply(struct exchange *exchange, int status, enum lang lang, struct reply reply)
{
    struct buf json = {0};

    reply_as_json(&json, &(struct reader){MODE_JSON, .prefs.lang = lang}, reply);
    exchange_answer(exchange, status, "application/json", json.data, json.length);
    buf_free(&json);
}
