/* One connection, at the cost of one recv and one send for a request. It has a persistent read
 * event and no buffer of its own, until it has bytes that must wait: input during a job or past its
 * rate, or output that the socket will not take. While input waits, reading stops, and TCP slows
 * the sender down without losing anything. */
#include <event2/event_struct.h>
#include <unistd.h>

#include "features/play/play.h"
#include "net/net.h"

enum {
    READ_BYTES = 4096,
    LINES_PER_WAKEUP = 16,
    OUTPUT_USUAL = 500,
    /* With this much unsent, no further line is run. */
    OUTPUT_PAUSE = 16 << 10,
    /* With this much unsent, the next event closes the connection. */
    OUTPUT_MAX = 256 << 10,
    /* How many more times a goodbye gets its time, while some of it is unsent. */
    CLOSING_EXTENSIONS = 30,
};

/* How long a goodbye may take. */
#define CLOSING_TIME SECOND

/* What few connections ever need. */
struct waiting {
    struct buf unread;
    struct event on_write, on_timer;
};

struct conn {
    struct client client;
    struct conns *conns;

    struct waiting *waiting; /* NULL until needed */
    struct buf unsent;
    int fd;
    uint8_t extensions;
    bool reading : 1;  /* on_read is pending */
    bool blocked : 1;  /* on_write is pending */
    bool running : 1;  /* within conn_advance, which sends on its way out */
    bool prompted : 1; /* the output ends in a prompt */
    bool ended : 1;    /* no more input will come */
    bool broken : 1;   /* no more output can go */
    bool closing : 1;  /* the client is detached */

    struct decoder decoder;
    struct throttle throttle;
    struct event on_read;
};

static void conn_advance(struct conn *conn, const uint8_t *bytes, size_t length);
static void conn_set_timer(struct conn *conn, int64_t delay);

static struct conn *conn_of(struct client *client)
{
    return CONTAINER_OF(client, struct conn, client);
}

static void conn_free(struct conn *conn)
{
    for (int i = 0; i < conn->conns->burst_size; i++)
        if (conn->conns->burst[i] == conn)
            conn->conns->burst[i] = NULL;
    conn->conns->closing--;
    conn->conns->admins -= conn->client.admin;
    conn->conns->count--;
    event_del(&conn->on_read);
    if (conn->waiting != NULL) {
        event_del(&conn->waiting->on_write);
        event_del(&conn->waiting->on_timer);
        buf_free(&conn->waiting->unread);
        free(conn->waiting);
    }
    close(conn->fd);
    decoder_free(&conn->decoder);
    buf_free(&conn->unsent);
    free(conn);
}

/* A slow reader is waited for, unless its descriptor is needed or the server is stopping. */
static bool conn_may_linger(const struct conn *conn)
{
    return conn->unsent.length > 0 && conn->extensions < CLOSING_EXTENSIONS &&
           conn->conns->closing <= CONNS_CLOSING_MAX && !conn->conns->server->stopping;
}

static void conn_on_timer(evutil_socket_t fd, short what, void *context)
{
    struct conn *conn = context;

    if (!conn->closing) {
        conn_advance(conn, NULL, 0);
    } else if (conn_may_linger(conn)) {
        conn->extensions++;
        conn_set_timer(conn, CLOSING_TIME);
    } else {
        conn_free(conn);
    }
}

static void conn_on_write(evutil_socket_t fd, short what, void *context)
{
    struct conn *conn = context;

    conn->blocked = false;
    conn_advance(conn, NULL, 0);
}

static struct waiting *conn_waiting(struct conn *conn)
{
    if (conn->waiting == NULL) {
        struct event_base *loop = conn->conns->server->loop;
        conn->waiting = xcalloc(1, sizeof *conn->waiting);
        event_assign(&conn->waiting->on_write, loop, conn->fd, EV_WRITE, conn_on_write, conn);
        evtimer_assign(&conn->waiting->on_timer, loop, conn_on_timer, conn);
    }
    return conn->waiting;
}

static bool conn_has_unread(const struct conn *conn)
{
    return conn->waiting != NULL && conn->waiting->unread.length > 0;
}

static void conn_set_timer(struct conn *conn, int64_t delay)
{
    evtimer_add(&conn_waiting(conn)->on_timer, (&(struct timeval){delay / SECOND, delay % SECOND}));
}

/* Brings the timer to the end of this turn. With a delay of 0 it would wait for the next, and be
 * put off again by each event that came before it. */
static void conn_end_soon(struct conn *conn)
{
    conn_set_timer(conn, 0);
    event_active(&conn->waiting->on_timer, EV_TIMEOUT, 0);
}

static void conn_set_reading(struct conn *conn, bool reading)
{
    if (reading && !conn->reading)
        event_add(&conn->on_read, NULL);
    else if (!reading && conn->reading)
        event_del(&conn->on_read);
    conn->reading = reading;
}

static void conn_flush(struct conn *conn)
{
    struct buf *unsent = &conn->unsent;

    /* After a short write only the write event sends again, since it also takes up the input. */
    if (conn->blocked && !conn->broken)
        return;
    if (unsent->length > 0 && !conn->broken) {
        ssize_t sent = send(conn->fd, unsent->data, unsent->length, 0);
        if (sent >= 0)
            buf_consume(unsent, (size_t)sent);
        else if (errno != EAGAIN && errno != EINTR)
            conn->broken = true;
    }
    if (unsent->length == 0 || conn->broken) {
        buf_free(unsent);
        client_catch_up(&conn->client);
        return;
    }
    event_add(&conn_waiting(conn)->on_write, NULL);
    conn->blocked = true;
}

/* From outside conn_advance, which is left to close a connection that broke. */
static void conn_flush_or_drop(struct conn *conn)
{
    conn_flush(conn);
    if (conn->broken)
        conn_end_soon(conn);
}

static void conns_send_burst(evutil_socket_t fd, short what, void *context)
{
    struct conns *conns = context;

    for (int i = 0; i < conns->burst_size; i++) {
        struct conn *conn = conns->burst[i];
        if (conn != NULL)
            conn_flush_or_drop(conn);
    }
    conns->burst_size = 0;
}

/* Sends that follow each other cost less than sends between other work: the kernel's paths stay in
 * the cache, and a peer that has many connections is woken once. */
static void conn_flush_soon(struct conn *conn)
{
    struct conns *conns = conn->conns;

    if (conns->burst_size == 0)
        event_active(conns->on_turn_end, 0, 0);
    conns->burst[conns->burst_size++] = conn;
    if (conns->burst_size == CONNS_BURST)
        conns_send_burst(-1, 0, conns);
}

/* Closing a socket that has unread input resets it, and may destroy the goodbye on its way. So the
 * output is shut first, and the input is discarded until its end, or until the timer. */
static void conn_wind_down(struct conn *conn)
{
    conn_flush(conn);
    if (conn->unsent.length == 0)
        shutdown(conn->fd, SHUT_WR);
    conn_set_reading(conn, !conn->ended);
    if (conn->broken || (conn->ended && conn->unsent.length == 0))
        conn_end_soon(conn);
}

static void conn_close(struct client *client)
{
    struct conn *conn = conn_of(client);

    conn->closing = true;
    bool crowded = ++conn->conns->closing > CONNS_CLOSING_MAX && !conn->conns->server->stopping;
    conn_set_timer(conn, crowded ? 0 : CLOSING_TIME);
    if (!conn->running)
        conn_wind_down(conn);
}

/* A client that does not read cannot be told why it is dropped, so the log is. */
static void conn_overflow(struct conn *conn)
{
    conn->broken = true;
    if (log_due(&conn->conns->next_output_report))
        log_warn("dropped", "limit=output value=%d", OUTPUT_MAX);
}

static void conn_send(struct client *client, struct reply reply)
{
    struct conn *conn = conn_of(client);
    struct reader reader = client_reader(client);
    bool unasked = reply.kind->event != NULL;

    if (unasked && !client->admin && conn->unsent.length > OUTPUT_MAX)
        conn_overflow(conn);
    buf_grow(&conn->unsent, OUTPUT_USUAL);
    if (reader.mode != MODE_TEXT) {
        buf_add(&conn->unsent, "\r\n", conn->prompted ? 2 : 0);
        reply_as_json(&conn->unsent, &reader, reply);
        conn->prompted = false;
    } else {
        if (reply.kind != &reply_prompt)
            reply_as_text(&conn->unsent, &reader, reply);
        conn->prompted = client->job == NULL && !client->leaving;
        if (conn->prompted)
            client_prompt(client, &conn->unsent);
    }
    if (unasked && !conn->running)
        conn_flush_soon(conn);
}

static bool conn_stalled(struct client *client)
{
    return conn_of(client)->blocked;
}

static void conn_resume(struct client *client)
{
    conn_advance(conn_of(client), NULL, 0);
}

static void conn_turn_browser_away(struct conn *conn)
{
    char *url = conn->conns->web_port != 0 ? socket_web_url(conn->fd, conn->conns->web_port) : NULL;

    client_part(&conn->client, REPLY_OF(error, &problem_wrong_port, .hint = url));
    free(url);
}

static void conn_handle(struct conn *conn, struct input *input)
{
    struct client *client = &conn->client;

    switch (input->kind) {
    case INPUT_NONE:
        break;
    case INPUT_LINE:
        command_run(client, input->line);
        free(input->line);
        break;
    case INPUT_TOO_LONG:
        command_refuse(client, &problem_line_too_long);
        break;
    case INPUT_BAD_ENCODING:
        command_refuse(client, &problem_bad_encoding);
        break;
    case INPUT_ANSWER:
    case INPUT_INTERRUPT:
        if (input->kind == INPUT_ANSWER)
            buf_add(&conn->unsent, input->answer, sizeof input->answer);
        if ((input->kind == INPUT_INTERRUPT || input->prompt) && client->mode == MODE_TEXT) {
            buf_puts(&conn->unsent, "\r\n");
            command_interrupt(client);
        }
        break;
    case INPUT_QUIT:
        command_run(client, (char[]){"quit"});
        break;
    case INPUT_HTTP:
        conn_turn_browser_away(conn);
        break;
    case INPUT_BROKEN:
        client_close(client);
        break;
    }
}

/* Whether a line may be run now. When not, a job, the socket or the timer will come back. */
static bool conn_may_run(struct conn *conn, int lines_run)
{
    const struct server *server = conn->conns->server;

    if (conn->closing || conn->broken || conn->client.job != NULL || server->stopping)
        return false;
    if (conn->unsent.length >= OUTPUT_PAUSE) {
        conn_flush(conn);
        if (conn->unsent.length > 0)
            return false;
    }
    int64_t delay = conn->client.admin ? 0 : throttle_delay(&conn->throttle, server->config.rate);
    if (delay == 0 && lines_run < LINES_PER_WAKEUP)
        return !conn->broken;
    conn_set_timer(conn, delay);
    return false;
}

/* Runs what it may of `bytes`, and returns how many it used. */
static size_t conn_run(struct conn *conn, const uint8_t *bytes, size_t length)
{
    size_t used = 0;
    struct input input;

    for (int lines = 0; used < length && conn_may_run(conn, lines); lines++) {
        used += decoder_feed(&conn->decoder, bytes + used, length - used, &input);
        if (input.kind != INPUT_NONE)
            throttle_spend(&conn->throttle, conn->conns->server->config.rate);
        conn_handle(conn, &input);
    }
    return used;
}

/* The end of input is not a hang-up: a last line is run, and the client reads all that it asked. */
static void conn_run_last(struct conn *conn)
{
    struct input input;

    if (!conn_may_run(conn, 0))
        return;
    decoder_finish(&conn->decoder, &input);
    conn_handle(conn, &input);
    conn_flush(conn);
    if (conn->client.job == NULL && conn->unsent.length == 0)
        client_close(&conn->client);
}

/* The one way forward: runs the input that waited or the new `bytes`, and sends the replies. */
static void conn_advance(struct conn *conn, const uint8_t *bytes, size_t length)
{
    conn->running = true;
    if (length > 0) {
        size_t used = conn_run(conn, bytes, length);
        if (used < length)
            buf_add(&conn_waiting(conn)->unread, bytes + used, length - used);
    } else if (conn_has_unread(conn)) {
        struct buf *unread = &conn->waiting->unread;
        buf_consume(unread, conn_run(conn, (uint8_t *)unread->data, unread->length));
    }
    if (conn->ended && !conn_has_unread(conn))
        conn_run_last(conn);
    /* An answer leaves before the next move can reach the disk, so that a crash leaves one move at
     * most that is stored and not answered. */
    if (conn->client.job != NULL)
        conn_flush(conn);
    else if (conn->unsent.length > 0 && !conn->closing)
        conn_flush_soon(conn);
    if (conn->broken)
        client_close(&conn->client);
    conn->running = false;

    if (conn->waiting != NULL && (!conn_has_unread(conn) || conn->closing))
        buf_free(&conn->waiting->unread);
    if (conn->closing)
        conn_wind_down(conn);
    else
        conn_set_reading(conn, !conn_has_unread(conn) && !conn->ended);
}

static void conn_on_read(evutil_socket_t fd, short what, void *context)
{
    struct conn *conn = context;
    uint8_t bytes[READ_BYTES];

    ssize_t length = recv(fd, bytes, sizeof bytes, 0);
    if (length < 0 && (errno == EAGAIN || errno == EINTR))
        return;
    conn->ended |= length <= 0;
    conn->broken |= length < 0;
    conn_advance(conn, bytes, length > 0 ? (size_t)length : 0);
}

/* In JSON, which is all that cornetctl reads. */
static void conns_refuse_admin(struct conns *conns, int fd)
{
    struct reader reader = {MODE_JSON, .prefs.lang = conns->server->config.lang};
    struct buf line = {0};

    if (log_due(&conns->next_admins_report))
        log_warn("refused", "limit=admins value=%d", CONNS_ADMINS_MAX);
    reply_as_json(&line, &reader, REPLY_OF(error, &problem_admins_full, .limit = CONNS_ADMINS_MAX));
    socket_send_last(fd, line.data, line.length);
    buf_free(&line);
    close(fd);
}

void conn_open(struct evconnlistener *listener, int fd, struct sockaddr *peer, int size,
               void *context)
{
    static const struct client_ops ops = {conn_send, conn_resume, conn_close, conn_stalled};
    struct conns *conns = context;
    struct address remote = socket_address(peer);
    const struct address *address = peer->sa_family != AF_UNIX ? &remote : NULL;

    if (address != NULL)
        socket_tune(fd);
    if (address == NULL && conns->admins == CONNS_ADMINS_MAX) {
        conns_refuse_admin(conns, fd);
        return;
    }
    struct conn *conn = xcalloc(1, sizeof *conn);
    conn->conns = conns;
    conn->fd = fd;
    event_assign(&conn->on_read, conns->server->loop, fd, EV_READ | EV_PERSIST, conn_on_read, conn);
    conns->count++;
    conns->admins += address == NULL;
    client_attach(&conn->client, conns->server, &ops, address);
    conn_advance(conn, NULL, 0);

    /* A rush of refusals must not use up the descriptors before the loop's next turn. */
    if (conn->closing && conns->closing > CONNS_CLOSING_MAX)
        conn_free(conn);
}

void conns_start(struct conns *conns, struct server *server)
{
    conns->server = server;
    conns->on_turn_end = xchecked(event_new(server->loop, -1, 0, conns_send_burst, conns));
}

void conns_close(struct conns *conns)
{
    while (conns->count > 0)
        event_base_loop(conns->server->loop, EVLOOP_ONCE);
    event_free(conns->on_turn_end);
}
