/* One connection, at the cost of one recv and one send for a request. It has a persistent read
 * event and no buffer of its own, until it has bytes that must wait: input during a job or past its
 * rate, or output that the socket will not take. While input waits, reading stops, and TCP slows
 * the sender down without losing anything. */
#include <event2/event_struct.h>
#include <unistd.h>

#include "features/play/play.h"
#include "net/private.h"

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

    struct waiting *waiting;   /* NULL until needed */
    struct terminal *terminal; /* likewise */
    struct wire *wire;         /* NULL for a plain socket */
    struct buf unsent;
    int fd;
    uint8_t extensions;
    bool reading : 1;  /* on_read is pending */
    bool blocked : 1;  /* on_write is pending */
    bool running : 1;  /* within conn_advance, which sends on its way out */
    bool prompted : 1; /* the output ends in a prompt */
    bool ended : 1;    /* no more input will come */
    bool broken : 1;   /* no more output can go */
    bool spoken : 1;   /* a line has come */
    bool closing : 1;  /* the client is detached */
    bool crowded : 1;  /* and too many others were already saying goodbye */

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
    client_cancel_wake(&conn->client);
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
    if (conn->terminal != NULL)
        terminal_free(conn->terminal);
    if (conn->wire != NULL)
        conn->wire->free(conn->wire);
    else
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
    } else if (conn->client.waking) { /* its goodbye has not had its turn */
        conn_set_timer(conn, CLOSING_TIME);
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
        event_assign(&conn->waiting->on_write, loop, conn->wire != NULL ? -1 : conn->fd,
                     conn->wire != NULL ? 0 : EV_WRITE, conn_on_write, conn);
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
    if (reading && conn->wire != NULL && conn->wire->has_news)
        event_active(&conn->on_read, EV_READ, 0);
}

static bool conn_has_unsent(const struct conn *conn)
{
    return conn->unsent.length > 0 || (conn->wire != NULL && conn->wire->has_backlog);
}

static void conn_flush(struct conn *conn)
{
    struct buf *unsent = &conn->unsent;

    /* After a short write only the write event sends again, since it also takes up the input. */
    if (conn->blocked && !conn->broken)
        return;
    if (conn_has_unsent(conn) && !conn->broken) {
        ssize_t sent = conn->wire != NULL
                           ? conn->wire->send(conn->wire, buf_string(unsent), unsent->length)
                           : send(conn->fd, unsent->data, unsent->length, 0);
        if (sent >= 0)
            buf_consume(unsent, (size_t)sent);
        else if (errno != EAGAIN && errno != EINTR)
            conn->broken = true;
        if (conn->wire != NULL)
            conn_set_reading(conn, conn->reading && !conn->broken);
    }
    if (!conn_has_unsent(conn) || conn->broken) {
        buf_free(unsent);
        client_catch_up(&conn->client);
        return;
    }
    /* ssh may also wait for its peer's leave to send, so it tries again after a while. */
    event_add(&conn_waiting(conn)->on_write,
              conn->wire != NULL ? &(struct timeval){.tv_usec = SECOND / 10} : NULL);
    conn->blocked = true;
}

static void conns_send_burst(evutil_socket_t fd, short what, void *context)
{
    struct conns *conns = context;

    for (int i = 0; i < conns->burst_size; i++) {
        struct conn *conn = conns->burst[i];
        if (conn != NULL)
            conn_flush(conn);
        if (conn != NULL && conn->broken) /* conn_advance is left to close it */
            conn_end_soon(conn);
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
    if (conn->terminal != NULL)
        terminal_update(conn->terminal, true);
    conn_flush(conn);
    client_cancel_wake(&conn->client);
    if (conn->unsent.length == 0 && conn->wire != NULL)
        conn->broken |= !conn->wire->shut(conn->wire);
    else if (conn->unsent.length == 0)
        shutdown(conn->fd, SHUT_WR);
    bool ended = conn->ended && conn->wire == NULL; /* ssh has a goodbye of its own */
    conn_set_reading(conn, !ended && !conn->broken);
    if (conn->broken || (ended && conn->unsent.length == 0))
        conn_end_soon(conn);
    else if (conn->crowded)
        conn_set_timer(conn, 0);
    conn->crowded = false; /* or each read would put the timer off */
}

static void conn_close(struct client *client)
{
    struct conn *conn = conn_of(client);

    conn->closing = true;
    conn->crowded = ++conn->conns->closing > CONNS_CLOSING_MAX && !conn->conns->server->stopping;
    conn_set_timer(conn, CLOSING_TIME);
    if (!conn->running)
        client_wake(client);
}

/* A client that does not read cannot be told why it is dropped, so the log is. */
static void conn_overflow(struct conn *conn)
{
    conn->broken = true;
    if (log_due(&conn->conns->next_output_report))
        log_warn("dropped", "limit=output value=%d", OUTPUT_MAX);
}

static struct terminal *conn_terminal(struct conn *conn)
{
    if (conn->terminal == NULL)
        conn->terminal = terminal_new(&conn->client, &conn->decoder, &conn->unsent, conn->wire);
    return conn->terminal;
}

static void conn_send(struct client *client, struct reply reply)
{
    struct conn *conn = conn_of(client);
    struct reader reader = client_reader(client);
    bool unasked = reply.kind->event != NULL;

    if (unasked && !client->admin && conn->unsent.length > OUTPUT_MAX)
        conn_overflow(conn);
    if (unasked)
        client_wake(client);
    if (client->screen == SCREEN_WANTED && conn->wire == NULL) {
        client->screen = SCREEN_NONE;
        terminal_probe(conn_terminal(conn), true);
    }
    if (conn->terminal != NULL && terminal_show(conn->terminal, reply))
        return;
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

static bool line_asks_for_json(const char *line)
{
    char copy[LINE_MAX_BYTES + 1];
    struct words words;

    strlcpy(copy, line, sizeof copy);
    return words_split(copy, &words) == WORDS_OK && words.count == 2 &&
           text_same(words.word[0], "mode") && text_same(words.word[1], "json");
}

/* A client may be a telnet if it negotiates before its first line, or if a CR ends that. */
static void conn_watch_for_telnet(struct conn *conn, const struct input *input)
{
    bool offers = input->kind == INPUT_ANSWER && !input->prompt;
    bool returns =
        input->kind == INPUT_LINE && conn->decoder.after_cr && !line_asks_for_json(input->line);

    if ((offers || returns) && !conn->client.admin && conn->wire == NULL)
        terminal_probe(conn_terminal(conn), returns);
    conn->spoken = input->kind == INPUT_LINE;
}

static void conn_handle(struct conn *conn, struct input *input)
{
    struct client *client = &conn->client;

    if (!conn->spoken)
        conn_watch_for_telnet(conn, input);
    if (conn->terminal != NULL && terminal_take(conn->terminal, input))
        return;
    switch (input->kind) {
    case INPUT_NONE:
    case INPUT_KEY:
    case INPUT_SIZE:
    case INPUT_TYPE:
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
    if (conn->terminal != NULL && !conn->closing)
        terminal_update(conn->terminal, conn->blocked || conn->unsent.length >= OUTPUT_PAUSE);
    /* An answer leaves before the next move can reach the disk, so that a crash leaves one move at
     * most that is stored and not answered. */
    if (conn->client.job != NULL)
        conn_flush(conn);
    else if (conn_has_unsent(conn) && !conn->closing)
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

    ssize_t length = conn->wire != NULL ? conn->wire->recv(conn->wire, bytes, sizeof bytes)
                                        : recv(conn->fd, bytes, sizeof bytes, 0);
    bool quiet = length < 0 && (errno == EAGAIN || errno == EINTR); /* or ssh has other news */

    conn->ended |= length <= 0 && !quiet;
    conn->broken |= length < 0 && !quiet;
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

void conn_start(struct conns *conns, int fd, const struct address *address, struct wire *wire)
{
    static const struct client_ops ops = {conn_send, conn_resume, conn_close, conn_stalled};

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
    conn->wire = wire;
    conn->decoder.no_telnet = wire != NULL;
    conn->client.server = conns->server;
    conn->client.by_ssh = wire != NULL;
    conn->client.fingerprint = wire != NULL ? wire->fingerprint : NULL;
    if (wire != NULL && wire->has_terminal)
        conn_terminal(conn);
    client_attach(&conn->client, conns->server, &ops, address);
    conn_advance(conn, NULL, 0);

    /* A rush of refusals must not use up the descriptors before the loop's next turn. */
    if (conn->closing && conns->closing > CONNS_CLOSING_MAX)
        conn_free(conn);
}

void conn_open(struct evconnlistener *listener, int fd, struct sockaddr *peer, int size,
               void *context)
{
    struct address address = socket_address(peer);

    if (peer->sa_family != AF_UNIX)
        socket_tune(fd);
    conn_start(context, fd, peer->sa_family != AF_UNIX ? &address : NULL, NULL);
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
