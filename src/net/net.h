/* The doors: sockets, lines, telnet and HTTP. */
#pragma once

#include <sys/socket.h>

#include "engine/engine.h"
#include <event2/listener.h>

/* Connections that carry lines: the game port's and the admin socket's. */

enum { CONNS_BURST = 64 };

/* What the connections of a server share. */
struct conns {
    struct server *server;
    int count;
    int closing; /* how many are saying goodbye */
    int admins;
    int64_t next_admins_report, next_output_report;
    int web_port; /* to tell a browser that came to the wrong one; 0 for none */

    /* Those whose replies leave together, at the latest when this turn of the loop ends. */
    struct conn *burst[CONNS_BURST];
    int burst_size;
    struct event *on_turn_end;
};

/* Descriptors that may be in use beyond --max-clients. */
enum { CONNS_CLOSING_MAX = 24, CONNS_ADMINS_MAX = 16 };

/* What lies between a connection and its socket, if that is ssh. It owns the socket, and
 * may close it in any call that fails. So its events must go at once, before a newcomer gets the
 * same descriptor. */
struct wire {
    ssize_t (*recv)(struct wire *wire, void *bytes, size_t size); /* as the system's */
    ssize_t (*send)(struct wire *wire, const void *bytes, size_t length);
    bool (*shut)(struct wire *wire);
    void (*free)(struct wire *wire);
    bool has_news;    /* input, or a new size: `recv` must be called though the socket is quiet */
    bool has_backlog; /* `send` must be called again, even with nothing */
    bool has_terminal, dumb;
    int columns, rows;
    const char *fingerprint; /* or NULL */
};

/* `address` is NULL for the admin, and `wire` for a plain socket. */
void conn_start(struct conns *conns, int fd, const struct address *address, struct wire *wire);

void conns_start(struct conns *conns, struct server *server);

/* An evconnlistener's callback, whose context is the `struct conns`. */
void conn_open(struct evconnlistener *listener, int fd, struct sockaddr *peer, int size,
               void *context);

/* Once every client is closed: gives their last words a moment to leave, and frees them all. */
void conns_close(struct conns *conns);

/* From a terminal's bytes to lines: telnet commands, line ends, editing keys and key sequences.
 * What comes out depends on the bytes alone, never on where they were cut. */

/* A key is a byte below KEY_TEXT, or one of these. */
enum {
    KEY_TEXT = 0x100,
    KEY_UP,
    KEY_DOWN,
    KEY_RIGHT,
    KEY_LEFT,
    KEY_HOME,
    KEY_END,
    KEY_DELETE,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_OTHER
};

#define CONTROL(letter) ((letter) - '@')

/* The line being typed. It holds memory only while it is not empty. */
struct editor {
    struct buf line;
    uint16_t after; /* bytes after the cursor */
    bool overflowed;
};

void editor_insert(struct editor *editor, const void *bytes, size_t length);
void editor_press(struct editor *editor, int key);
void editor_clear(struct editor *editor);

/* Appends the line, safe to show, or as much around the cursor as fits in `columns`. Gives the
 * columns that come after the cursor. */
int editor_show(const struct editor *editor, int columns, struct buf *out);

enum {
    TELNET_SE = 240,
    TELNET_SB = 250,
    TELNET_WILL,
    TELNET_WONT,
    TELNET_DO,
    TELNET_DONT,
    TELNET_IAC
};
enum {
    TELNET_ECHO = 1,
    TELNET_SGA = 3,
    TELNET_TIMING_MARK = 6,
    TELNET_TYPE = 24,
    TELNET_SIZE = 31
};

/* A zeroed decoder is ready. */
struct decoder {
    struct editor editor;
    uint16_t subnegotiated;                /* bytes in the current telnet subnegotiation */
    uint8_t telnet, escape;                /* the two state machines */
    uint8_t verb;                          /* WILL, WONT, DO or DONT, while its option is awaited */
    uint8_t option[7];                     /* the start of that subnegotiation */
    uint8_t sequence[15], sequence_length; /* the parameters of the key sequence under way */
    bool after_cr;
    bool reports_keys; /* each key is an input too, and Tab, or Space on an empty line, only that */
    bool no_telnet;
};

struct input {
    enum input_kind {
        INPUT_NONE,         /* more bytes are needed */
        INPUT_LINE,         /* `line` is clean UTF-8, for the caller to free */
        INPUT_TOO_LONG,     /* a line was dropped */
        INPUT_BAD_ENCODING, /* likewise */
        INPUT_ANSWER,       /* the refusal of an option: send it, and then a prompt if `prompt` */
        INPUT_INTERRUPT,    /* the line was dropped on request: prompt again */
        INPUT_QUIT,
        INPUT_HTTP,   /* a browser: close */
        INPUT_BROKEN, /* an endless subnegotiation: close */
        INPUT_KEY,    /* the editor has had it */
        INPUT_SIZE,   /* of the window; 0 if the client will not say */
        INPUT_TYPE,   /* of the terminal, which is `dumb` or not */
    } kind;
    char *line;
    uint8_t answer[3];
    bool prompt, dumb;
    int key, columns, rows;
};

/* Reads until there is something to report, and returns how many bytes that took. */
size_t decoder_feed(struct decoder *decoder, const uint8_t *bytes, size_t length,
                    struct input *input);

/* At the end of input: reports the last line, if it had no line end. */
void decoder_finish(struct decoder *decoder, struct input *input);

void decoder_free(struct decoder *decoder);

/* libevent's HTTP server, with the limits that it lacks: on connections, on time, on unread input
 * and on the rate of requests. A connection has one request at a time, and no response is a stream,
 * so output that waits is one response at most. */

struct http;

/* A request that awaits its answer. */
struct exchange;

/* Answers at once, or holds the exchange. */
typedef void http_handler(void *context, struct exchange *exchange);

/* Takes over `fd`, a listening socket. */
struct http *http_start(struct server *server, int fd, http_handler *handler, void *context);
void http_listen_again(struct http *http); /* see socket_accept */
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

/* Counts that many more lines against the rate of its connection. */
void exchange_charge(struct exchange *exchange, int lines);

void exchange_add_header(struct exchange *exchange, const char *name, const char *value);
void exchange_answer(struct exchange *exchange, int status, const char *type, const void *body,
                     size_t length);

/* Answers 200 to a POST that has a header of our own. Only a script can send that, so the answer is
 * never shown as a page, and goes without the headers that confine one. */
void exchange_answer_script(struct exchange *exchange, const char *json, size_t length);

/* Answers with a reply in JSON, as a guest who speaks `lang` would get it. */
void exchange_reply(struct exchange *exchange, int status, enum lang lang, struct reply reply);

/* What can go wrong before a line is reached. */
extern const struct problem problem_wrong_port, problem_admins_full, problem_no_such_page,
    problem_session_gone, problem_foreign_request, problem_out_of_sequence;

/* A browser's seat: a client in JSON mode whose lines come as HTTP requests. doc/web.md has the
 * routes. A session is found by a token in a header of our own, which another site cannot send. */

struct sessions {
    struct server *server;
    RB_HEAD(session_tokens, session) by_token;
    int count; /* with those that are closed, and kept to deliver their last words */
};

void sessions_start(struct sessions *sessions, struct server *server);

/* Once every client is closed. */
void sessions_close(struct sessions *sessions);

/* The four routes. */
void sessions_open(struct sessions *sessions, struct exchange *exchange);
void sessions_run_line(struct sessions *sessions, struct exchange *exchange);
void sessions_run_lines(struct sessions *sessions, struct exchange *exchange);
void sessions_poll(struct sessions *sessions, struct exchange *exchange);

/* Sockets and their addresses. Addresses are numeric: the server resolves no names. */

/* Reads an IPv4 or IPv6 address, or "localhost". */
bool socket_parse(const char *text, struct address *address);
bool socket_is_wildcard(const struct address *address);
struct address socket_address(const struct sockaddr *peer);

/* A listening, non-blocking socket, or -1 and errno. `address` is NULL for all of both families.
 * `*port` is 0 for any, and gets the port. */
int socket_listen(const struct address *address, int *port);

/* The admin socket of `folder`, in place of any stale one; or -1 and errno. */
int socket_listen_admin(const char *folder);

/* Takes over `fd`, a listening socket. When descriptors run out, the listener disables itself, as
 * it would otherwise spin: its owner enables it again from time to time. */
struct evconnlistener *socket_accept(struct event_base *loop, int fd, evconnlistener_cb accepted,
                                     void *context);

/* Sets up an accepted TCP socket: no delay, urgent data in line, and dead peers noticed. */
void socket_tune(int fd);

/* Sends what fits, before an immediate close. Input that has come is dropped, lest it cause a
 * reset. */
void socket_send_last(int fd, const void *bytes, size_t length);

/* "http://ADDRESS:PORT/", to be freed. */
char *socket_url(const struct address *address, int port);

/* The same for the address at which the peer of `fd` reached this machine. */
char *socket_web_url(int fd, int port);

/* An address at which others are likely to reach this machine. False if it has only loopback. */
bool socket_public_address(struct address *address);

/* A rate limit that allows a second's worth at once. A `rate` of 0 is no limit. */

struct throttle {
    int64_t paid_until; /* in nanoseconds of the steady clock */
};

/* Microseconds until the next line may run; 0 for now. */
int64_t throttle_delay(struct throttle *throttle, int rate);
void throttle_spend(struct throttle *throttle, int rate);

/* The web port: its routes. Everything here is what a guest may see. */

struct web {
    struct server *server;
    struct http *http;
    struct sessions sessions;
    bool checking; /* the disk, for /healthz */
};

/* Takes over `fd`, a listening socket. */
void web_start(struct web *web, struct server *server, int fd);

/* Once it has stopped listening, and every client is closed. */
void web_close(struct web *web);

/* The door for ssh. A session that has asked for its shell becomes a connection. */

struct ssh_door;

/* Takes over `fd`, a listening socket. The host key is made and stored if there is none. On failure
 * it logs why, and gives NULL. */
struct ssh_door *ssh_door_open(struct conns *conns, int fd);
const char *ssh_door_fingerprint(const struct ssh_door *door);
void ssh_door_listen_again(struct ssh_door *door); /* see socket_accept */
void ssh_door_stop_listening(struct ssh_door *door);

/* Once every connection is closed. */
void ssh_door_close(struct ssh_door *door);
