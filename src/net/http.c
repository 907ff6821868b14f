/* evhttp tells of a new connection only by asking for a bufferevent, before it has a socket. So a
 * guard is made then, and takes charge at the end of that turn of the loop. */
#include "net/http.h"

#include <event2/buffer.h>
#include <event2/bufferevent.h>
#include <event2/event.h>
#include <event2/http.h>
#include <event2/keyvalq_struct.h>
#include <event2/listener.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "base/alloc.h"
#include "base/clock.h"
#include "base/tree.h"
#include "engine/admission.h"
#include "net/socket.h"
#include "net/throttle.h"
#include "render/assets.h"

enum {
    HEADERS_MAX = 8 << 10,
    BODY_MAX = 2 << 10,
    UNREAD_MAX = 16 << 10,
    FIRST_REQUEST_SECONDS = 10,
    NEXT_REQUEST_SECONDS = 15, /* for reading the last answer too */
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
    struct evhttp_connection *connection; /* NULL until the guard takes charge */
    struct event *timer;
    struct address address;
    struct origin *origin;
    struct spare spare;
    struct throttle throttle;
    bool delayed; /* the timer is for the rate, and not a deadline */

    struct evhttp_request *request; /* NULL between two */
    struct exchange **place;
    struct evkeyvalq parameters;
};

/* Ends a pause in accepting. It is a global as the callback that starts one gets no context of
 * ours. */
static struct event *http_pause;

static int guard_compare(const struct exchange *a, const struct exchange *b)
{
    return COMPARE((uintptr_t)a->connection, (uintptr_t)b->connection);
}

TREE_FUNCTIONS(guards, exchange, link, guard_compare)

static void guard_set_timer(struct exchange *guard, int64_t delay)
{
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

    (void)change;
    if (evbuffer_get_length(input) > UNREAD_MAX) {
        guard->delayed = false;
        event_active(guard->timer, EV_TIMEOUT, 0);
    }
}

static void guard_on_close(struct evhttp_connection *connection, void *context)
{
    struct exchange *guard = context;

    (void)connection;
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

static void guard_give_way(struct spare *spare)
{
    evhttp_connection_free(CONTAINER_OF(spare, struct exchange, spare)->connection);
}

static void guard_on_answer_sent(struct evhttp_request *request, void *context)
{
    struct exchange *guard = context;

    (void)request;
    spare_offer(guard->http->server, guard->origin, &guard->spare);
}

static void guard_turn_away(struct exchange *guard, const struct reply_error *refusal)
{
    struct reader reader = {.prefs.lang = guard->http->server->config.lang};
    struct buf answer = {0};

    /* The text opens with the empty line that ends the headers. */
    buf_puts(&answer,
             "HTTP/1.1 503 Service Unavailable\r\nContent-Type: text/plain; charset=utf-8\r\n"
             "Retry-After: 5\r\nConnection: close\r\n");
    reply_as_text(&answer, &reader, (struct reply){&reply_error, refusal});
    socket_send_last(bufferevent_getfd(guard->stream), answer.data, answer.length);
    buf_free(&answer);
    evhttp_connection_free(guard->connection);
}

static void guard_take_charge(struct exchange *guard)
{
    struct http *http = guard->http;
    struct reply_error refusal;
    void *connection = NULL;

    if (--http->arrivals == 0 && http->socket != NULL && !evtimer_pending(http_pause, NULL))
        evconnlistener_enable(evhttp_bound_socket_get_listener(http->socket));
    bufferevent_getcb(guard->stream, NULL, NULL, NULL, &connection);
    guard->connection = connection;
    if (connection != NULL) {
        guard->address = socket_address(evhttp_connection_get_addr(connection));
        guard->origin = server_admit(http->server, &guard->address, OCCUPANT_WEB, &refusal);
        if (guard->origin == NULL)
            guard_turn_away(guard, &refusal);
    }
    if (guard->origin == NULL) {
        guard_free(guard);
        return;
    }
    socket_tune(bufferevent_getfd(guard->stream));
    RB_INSERT(guards, &http->guards, guard);
    evhttp_connection_set_closecb(connection, guard_on_close, guard);
    evbuffer_add_cb(bufferevent_get_input(guard->stream), guard_on_input, guard);
    guard_set_timer(guard, FIRST_REQUEST_SECONDS * SECOND);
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

    (void)fd, (void)what;
    if (guard->connection == NULL)
        guard_take_charge(guard);
    else if (guard->delayed)
        guard_dispatch(guard);
    else
        evhttp_connection_free(guard->connection);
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

static void http_on_request(struct evhttp_request *request, void *context)
{
    struct http *http = context;
    struct exchange key = {.connection = evhttp_request_get_connection(request)};
    struct exchange *guard = RB_FIND(guards, &http->guards, &key);
    int64_t delay = throttle_delay(&guard->throttle, http->server->config.rate);

    spare_withdraw(http->server, &guard->spare);
    evhttp_request_set_on_complete_cb(request, guard_on_answer_sent, guard);
    guard->request = request;
    guard->delayed = delay > 0;
    if (guard->delayed)
        guard_set_timer(guard, delay);
    else
        guard_dispatch(guard);
}

static void http_on_pause_end(evutil_socket_t fd, short what, void *listener)
{
    (void)fd, (void)what;
    evconnlistener_enable(listener);
}

/* Out of descriptors, accept would spin.  */
static void http_on_accept_error(struct evconnlistener *listener, void *evhttp)
{
    (void)evhttp;
    evconnlistener_disable(listener);
    evtimer_add(http_pause, &(struct timeval){.tv_usec = SECOND / 10});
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
    http->socket = xchecked(evhttp_accept_socket_with_handle(http->evhttp, fd));

    struct evconnlistener *listener = evhttp_bound_socket_get_listener(http->socket);
    http_pause = xchecked(evtimer_new(server->loop, http_on_pause_end, listener));
    evconnlistener_set_error_cb(listener, http_on_accept_error);
    return http;
}

void http_stop_listening(struct http *http)
{
    event_free(http_pause);
    evhttp_del_accept_socket(http->evhttp, http->socket);
    http->socket = NULL;
}

void http_close(struct http *http)
{
    do
        event_base_loop(http->server->loop, EVLOOP_ONCE | EVLOOP_NONBLOCK);
    while (http->arrivals > 0);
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
