/* The least that a server on evhttp can do for a phone: it answers each POST with fixed bytes, and
 * holds each poll for good. Usage: web_floor PORT BYTES. It listens on 127.0.0.1 until it is
 * killed. */
#include <err.h>
#include <event2/buffer.h>
#include <event2/event.h>
#include <event2/http.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { BYTES_MAX = 4096, BACKLOG = 4096, ON = 1 };

static void floor_answer(struct evhttp_request *request, void *answer)
{
    if (strcmp(evhttp_request_get_uri(request), "/api/events") == 0)
        return;
    evhttp_add_header(evhttp_request_get_output_headers(request), "Content-Type",
                      "application/json");
    evbuffer_add(evhttp_request_get_output_buffer(request), answer, strlen(answer));
    evhttp_send_reply(request, HTTP_OK, "OK", NULL);
}

int main(int argc, char **argv)
{
    static char answer[BYTES_MAX + 1];
    size_t length = argc == 3 ? (size_t)strtonum(argv[2], 1, BYTES_MAX, NULL) : 0;

    if (length == 0)
        errx(2, "usage: web_floor PORT BYTES");
    struct event_base *loop = event_base_new();
    struct evhttp *http = evhttp_new(loop);
    struct evhttp_bound_socket *bound = evhttp_bind_socket_with_handle(
        http, "127.0.0.1", (uint16_t)strtonum(argv[1], 1, 65535, NULL));

    if (bound == NULL || listen(evhttp_bound_socket_get_fd(bound), BACKLOG) != 0)
        err(1, "cannot listen");
    /* Accepted sockets inherit it. */
    setsockopt(evhttp_bound_socket_get_fd(bound), IPPROTO_TCP, TCP_NODELAY, &(int){ON},
               sizeof(int));
    signal(SIGPIPE, SIG_IGN);
    memset(answer, 'x', length - 1);
    answer[length - 1] = '\n';
    evhttp_set_gencb(http, floor_answer, answer);
    return event_base_dispatch(loop);
}
