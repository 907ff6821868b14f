/* libevent's HTTP server, with the limits that it lacks: on connections, on time, on unread input
 * and on the rate of requests. A connection has one request at a time, and no response is a stream,
 * so output that waits is one response at most. */
#pragma once

#include "engine/server.h"
#include "render/reply.h"

struct http;

/* A request that awaits its answer. */
struct exchange;

/* Answers at once, or holds the exchange. */
typedef void http_handler(void *context, struct exchange *exchange);

/* Takes over `fd`, a listening socket. */
struct http *http_start(struct server *server, int fd, http_handler *handler, void *context);
void http_stop_listening(struct http *http);

/* Sends what answers can leave at once, and closes every connection. */
void http_close(struct http *http);

bool exchange_is_post(const struct exchange *exchange); /* else GET or HEAD */
const struct address *exchange_address(const struct exchange *exchange);
const char *exchange_path(const struct exchange *exchange);

/* NULL if the request has none. Both last until the answer. */
const char *exchange_header(const struct exchange *exchange, const char *name);
const char *exchange_parameter(struct exchange *exchange, const char *name);

const uint8_t *exchange_body(const struct exchange *exchange, size_t *length);

/* Keeps the exchange in `*place` for a later answer, which must come within HTTP_HOLD_SECONDS.
 * `*place` becomes NULL when it is answered, or when its connection closes. */
enum { HTTP_HOLD_SECONDS = 60 };
void exchange_hold(struct exchange *exchange, struct exchange **place);

void exchange_add_header(struct exchange *exchange, const char *name, const char *value);
void exchange_answer(struct exchange *exchange, int status, const char *type, const void *body,
                     size_t length);

/* Answers 200 to a POST that has a header of our own. Only a script can send that, so the answer is
 * never shown as a page, and goes without the headers that confine one. */
void exchange_answer_script(struct exchange *exchange, const char *json, size_t length);

/* Answers with a reply in JSON, as a guest who speaks `lang` would get it. */
void exchange_reply(struct exchange *exchange, int status, enum lang lang, struct reply reply);
