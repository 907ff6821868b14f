/* libssh inside the event loop. Its callbacks only take notes, as any call may run them. Anyone
 * gets in: by any key, whose signature is checked, or else by keyboard-interactive with no prompt.
 */
#include <libssh/callbacks.h>
#include <libssh/server.h>
#include <unistd.h>

#include "net/net.h"

enum { HANDSHAKE_SECONDS = 30, UNREAD_MAX = 256 << 10, REQUESTS_MAX = 64 };

/* What all sessions may take of one turn of the loop. A handshake costs about 1 ms. */
#define TURN_TIME (SECOND / 250)

#define HOST_KEY "ssh_host_key"

#if LIBSSH_VERSION_INT < SSH_VERSION_INT(0, 12, 0)
#define ssh_pki_generate_key(type, context, key) ssh_pki_generate(type, 0, key)
#endif

struct ssh_door {
    struct conns *conns;
    struct evconnlistener *listener;
    ssh_bind bind;
    char *fingerprint;
    LIST_HEAD(, visit) handshakes;
    int64_t spent; /* in this turn */
    struct event *on_next_turn;
};

struct visit {
    struct wire wire;
    struct ssh_door *door;
    int fd;
    struct address address;
    ssh_session session; /* NULL until its first turn */
    ssh_event poller;
    ssh_channel channel;
    struct ssh_server_callbacks_struct on_session;
    struct ssh_channel_callbacks_struct on_channel;
    struct buf unread;
    char *fingerprint;
    int requests;
    bool admitted, has_shell, ended, told_end, broken, shut;

    /* Until it has its shell. */
    LIST_ENTRY(visit) link;
    struct origin *origin;
    struct event *on_read, *on_late;
};

/* To be freed, or NULL. */
static char *key_fingerprint(ssh_key key)
{
    unsigned char *hash;
    size_t length;

    if (ssh_get_publickey_hash(key, SSH_PUBLICKEY_HASH_SHA256, &hash, &length) != 0)
        return NULL;
    char *text = ssh_get_fingerprint_hash(SSH_PUBLICKEY_HASH_SHA256, hash, length);
    ssh_clean_pubkey_hash(&hash);
    return text;
}

static int visit_on_key(ssh_session session, const char *user, struct ssh_key_struct *key,
                        char state, void *context)
{
    struct visit *visit = context;

    visit->broken |= ++visit->requests > REQUESTS_MAX;
    if (visit->admitted ||
        (state != SSH_PUBLICKEY_STATE_NONE && state != SSH_PUBLICKEY_STATE_VALID))
        return SSH_AUTH_DENIED;
    if (state == SSH_PUBLICKEY_STATE_VALID) {
        visit->wire.fingerprint = visit->fingerprint = key_fingerprint(key);
        visit->admitted = true;
    }
    return SSH_AUTH_SUCCESS;
}

/* What no other callback has taken is refused: commands, subsystems and forwarding of any kind. */
static int visit_on_request(ssh_session session, ssh_message message, void *context)
{
    struct visit *visit = context;

    visit->broken |= !visit->has_shell && ++visit->requests > REQUESTS_MAX;
    if (visit->admitted || ssh_message_type(message) != SSH_REQUEST_AUTH ||
        ssh_message_subtype(message) != SSH_AUTH_METHOD_INTERACTIVE)
        return 1;
    visit->admitted = true;
    ssh_message_auth_reply_success(message, 0);
    return 0;
}

static int visit_on_data(ssh_session session, ssh_channel channel, void *bytes, uint32_t length,
                         int is_error, void *context)
{
    struct visit *visit = context;

    visit->broken |= visit->unread.length > UNREAD_MAX;
    if (!is_error && !visit->broken)
        buf_add(&visit->unread, bytes, length);
    visit->wire.has_news = true;
    return (int)length;
}

static void visit_on_end(ssh_session session, ssh_channel channel, void *context)
{
    struct visit *visit = context;

    visit->ended = visit->wire.has_news = true;
}

static void visit_on_close(ssh_session session, ssh_channel channel, void *context)
{
    struct visit *visit = context;

    visit->broken |= !visit->shut;
}

static int visit_on_resize(ssh_session session, ssh_channel channel, int columns, int rows,
                           int width, int height, void *context)
{
    struct visit *visit = context;

    visit->wire.columns = MAX(columns, 0);
    visit->wire.rows = MAX(rows, 0);
    visit->wire.has_news = true;
    return 0;
}

static int visit_on_terminal(ssh_session session, ssh_channel channel, const char *type,
                             int columns, int rows, int width, int height, void *context)
{
    struct visit *visit = context;

    if (visit->has_shell)
        return -1;
    visit->wire.has_terminal = true;
    visit->wire.dumb = type == NULL || *type == '\0' || strcasecmp(type, "dumb") == 0;
    return visit_on_resize(session, channel, columns, rows, width, height, context);
}

static int visit_on_shell(ssh_session session, ssh_channel channel, void *context)
{
    struct visit *visit = context;
    bool again = visit->has_shell;

    visit->has_shell = true;
    return again;
}

static ssh_channel visit_on_channel(ssh_session session, void *context)
{
    struct visit *visit = context;

    if (!visit->admitted || visit->channel != NULL)
        return NULL;
    visit->channel = xchecked(ssh_channel_new(session));
    visit->on_channel = (struct ssh_channel_callbacks_struct){
        .userdata = visit,
        .channel_data_function = visit_on_data,
        .channel_eof_function = visit_on_end,
        .channel_close_function = visit_on_close,
        .channel_pty_request_function = visit_on_terminal,
        .channel_pty_window_change_function = visit_on_resize,
        .channel_shell_request_function = visit_on_shell,
    };
    ssh_callbacks_init(&visit->on_channel);
    ssh_set_channel_callbacks(visit->channel, &visit->on_channel);
    return visit->channel;
}

static void visit_begin(struct visit *visit)
{
    visit->session = xchecked(ssh_new());
    visit->on_session = (struct ssh_server_callbacks_struct){
        .userdata = visit,
        .auth_pubkey_function = visit_on_key,
        .channel_open_request_session_function = visit_on_channel,
    };
    ssh_callbacks_init(&visit->on_session);
    visit->broken = ssh_bind_accept_fd(visit->door->bind, visit->session, visit->fd) != SSH_OK;
    if (visit->broken)
        return;
    ssh_options_set(visit->session, SSH_OPTIONS_COMPRESSION, "none");
    ssh_set_blocking(visit->session, 0);
    ssh_set_server_callbacks(visit->session, &visit->on_session);
    ssh_set_message_callback(visit->session, visit_on_request, visit);
    ssh_set_auth_methods(visit->session, SSH_AUTH_METHOD_PUBLICKEY | SSH_AUTH_METHOD_INTERACTIVE);
    visit->poller = xchecked(ssh_event_new());
    visit->broken = ssh_handle_key_exchange(visit->session) == SSH_ERROR ||
                    ssh_event_add_session(visit->poller, visit->session) != SSH_OK;
}

static void visit_take_stock(struct visit *visit)
{
    int status = ssh_get_status(visit->session);

    visit->broken |=
        (status & (SSH_CLOSED | SSH_CLOSED_ERROR)) != 0 || ssh_get_fd(visit->session) < 0;
    visit->wire.has_backlog = !visit->broken &&
                              ssh_get_poll_flags(visit->session) & SSH_WRITE_PENDING &&
                              status & SSH_WRITE_PENDING;
}

/* Has libssh read what has come, and write what it can, unless this turn's time is used up. */
static void visit_work(struct visit *visit)
{
    struct ssh_door *door = visit->door;
    int64_t start = clock_steady();

    if (door->spent > TURN_TIME || visit->broken)
        return;
    if (visit->session == NULL)
        visit_begin(visit);
    for (int round = 0; !visit->broken && (round == 0 || (round < 3 && visit->wire.has_backlog));
         round++) {
        visit->broken |= ssh_event_dopoll(visit->poller, 0) == SSH_ERROR;
        visit_take_stock(visit);
    }
    if (door->spent == 0)
        evtimer_add(door->on_next_turn, &(struct timeval){0});
    door->spent += clock_steady() - start + 1;
}

static ssize_t fail(int cause)
{
    errno = cause;
    return -1;
}

static ssize_t visit_recv(struct wire *wire, void *bytes, size_t size)
{
    struct visit *visit = CONTAINER_OF(wire, struct visit, wire);

    if (visit->unread.length == 0)
        visit_work(visit);
    size_t length = MIN(size, visit->unread.length);
    bool ends = length == 0 && visit->ended && !visit->told_end;

    if (length > 0)
        memcpy(bytes, visit->unread.data, length);
    buf_consume(&visit->unread, length);
    if (visit->unread.length == 0)
        buf_free(&visit->unread);
    visit->told_end |= ends;
    wire->has_news = visit->unread.length > 0 || visit->ended != visit->told_end;
    return visit->broken ? fail(ECONNRESET) : length > 0 || ends ? (ssize_t)length : fail(EAGAIN);
}

/* libssh keeps without limit what it is given, so it gets nothing while some of that waits. */
static ssize_t visit_send(struct wire *wire, const void *bytes, size_t length)
{
    enum { PACKET_BYTES = 16 << 10 };
    struct visit *visit = CONTAINER_OF(wire, struct visit, wire);
    int sent = 0;

    if (!visit->broken && (wire->has_backlog || ssh_channel_window_size(visit->channel) == 0))
        visit_work(visit);
    while (!visit->broken && !visit->shut && !wire->has_backlog && (size_t)sent < length &&
           ssh_channel_window_size(visit->channel) > 0) {
        uint32_t part = (uint32_t)MIN(MIN(length - (size_t)sent, PACKET_BYTES),
                                      ssh_channel_window_size(visit->channel));
        int written = ssh_channel_write(visit->channel, (const char *)bytes + sent, part);
        visit->broken |= written < 0;
        visit_take_stock(visit);
        if (written <= 0)
            break;
        sent += written;
    }
    return visit->broken ? fail(EPIPE) : sent;
}

static bool visit_shut(struct wire *wire)
{
    struct visit *visit = CONTAINER_OF(wire, struct visit, wire);

    if (!visit->shut && !visit->broken) {
        visit->shut = true;
        ssh_channel_request_send_exit_status(visit->channel, 0);
        ssh_channel_close(visit->channel);
        visit_take_stock(visit);
    }
    return !visit->broken;
}

static void visit_free(struct wire *wire)
{
    struct visit *visit = CONTAINER_OF(wire, struct visit, wire);

    if (visit->poller != NULL) {
        ssh_event_remove_session(visit->poller, visit->session);
        ssh_event_free(visit->poller);
    }
    if (visit->channel != NULL)
        ssh_remove_channel_callbacks(visit->channel, &visit->on_channel);
    if (visit->poller == NULL && (visit->session == NULL || ssh_get_fd(visit->session) < 0))
        close(visit->fd);
    ssh_free(visit->session);
    ssh_string_free_char(visit->fingerprint);
    buf_free(&visit->unread);
    free(visit);
}

static void handshake_end(struct visit *visit)
{
    struct conns *conns = visit->door->conns;

    LIST_REMOVE(visit, link);
    event_free(visit->on_read);
    event_free(visit->on_late);
    server_release(conns->server, visit->origin, OCCUPANT_TERMINAL);
    if (visit->has_shell && !visit->broken)
        conn_start(conns, visit->fd, &visit->address, &visit->wire);
    else
        visit_free(&visit->wire);
}

static void handshake_on_event(evutil_socket_t fd, short what, void *context)
{
    struct visit *visit = context;

    visit->broken |= fd < 0; /* its time is up */
    visit_work(visit);
    if (visit->has_shell || visit->broken)
        handshake_end(visit);
    else if (visit->session == NULL) /* the server speaks first */
        event_add(visit->on_read, &(struct timeval){.tv_usec = SECOND / 50});
    else if (what & EV_TIMEOUT)
        event_remove_timer(visit->on_read);
}

static void door_on_arrival(struct evconnlistener *listener, int fd, struct sockaddr *peer,
                            int size, void *context)
{
    struct ssh_door *door = context;
    struct server *server = door->conns->server;
    struct address address = socket_address(peer);
    struct reply_error refusal;
    struct origin *origin = server_admit(server, &address, OCCUPANT_TERMINAL, &refusal);

    if (origin == NULL) {
        struct buf text = {0};
        reply_as_text(&text, &(struct reader){.prefs.lang = server->config.lang},
                      (struct reply){&reply_error, &refusal});
        socket_send_last(fd, text.data, text.length);
        buf_free(&text);
        close(fd);
        return;
    }
    struct visit *visit = xmalloc(sizeof *visit);
    *visit = (struct visit){
        {visit_recv, visit_send, visit_shut, visit_free}, door, fd, address, .origin = origin};
    socket_tune(fd);
    LIST_INSERT_HEAD(&door->handshakes, visit, link);
    visit->on_read =
        xchecked(event_new(server->loop, fd, EV_READ | EV_PERSIST, handshake_on_event, visit));
    visit->on_late = xchecked(evtimer_new(server->loop, handshake_on_event, visit));
    event_add(visit->on_read, &(struct timeval){.tv_usec = SECOND / 50});
    evtimer_add(visit->on_late, &(struct timeval){.tv_sec = HANDSHAKE_SECONDS});
}

static void door_on_next_turn(evutil_socket_t fd, short what, void *door)
{
    ((struct ssh_door *)door)->spent = 0;
}

struct key_job {
    struct job job;
    struct buf *text; /* left empty if the disk fails */
};

static bool key_read(struct store *store, struct job *job)
{
    return store_get_setting(store, HOST_KEY, ((struct key_job *)job)->text);
}

static bool key_write(struct store *store, struct job *job)
{
    return store_put_setting(store, HOST_KEY, buf_string(((struct key_job *)job)->text));
}

static void key_release(struct server *server, struct job *job)
{
    struct buf *text = ((struct key_job *)job)->text;
    static const struct job_type writing = {.write = key_write, .release = key_release};
    ssh_key key = NULL;
    char *made = NULL;

    if (!job->ok) {
        text->length = 0;
    } else if (text->length == 0 &&
               ssh_pki_generate_key(SSH_KEYTYPE_ED25519, NULL, &key) == SSH_OK &&
               ssh_pki_export_privkey_base64(key, NULL, NULL, NULL, &made) == SSH_OK) {
        buf_puts(text, made);
        job_submit(server, NULL, job_continue(job, &writing, sizeof(struct key_job)));
    }
    ssh_string_free_char(made);
    ssh_key_free(key);
}

/* NULL if there is none, and none can be stored. */
static ssh_key door_host_key(struct server *server)
{
    static const struct job_type reading = {.read = key_read, .release = key_release};
    struct key_job *job = job_new(&reading, sizeof *job);
    struct buf text = {0};
    ssh_key key = NULL;

    job->text = &text;
    job_submit(server, NULL, &job->job);
    jobs_drain_disk(server);
    if (text.length > 0)
        ssh_pki_import_privkey_base64(buf_string(&text), NULL, NULL, NULL, &key);
    buf_free(&text);
    return key;
}

struct ssh_door *ssh_door_open(struct conns *conns, int fd)
{
    struct server *server = conns->server;
    ssh_key key = door_host_key(server);

    if (key == NULL) {
        log_warn("ssh", "state=off cause=\"the host key cannot be stored or read\"");
        close(fd);
        return NULL;
    }
    struct ssh_door *door = xmalloc(sizeof *door);
    *door = (struct ssh_door){conns, socket_accept(server->loop, fd, door_on_arrival, door),
                              xchecked(ssh_bind_new()), xchecked(key_fingerprint(key))};
    door->on_next_turn = xchecked(evtimer_new(server->loop, door_on_next_turn, door));
    ssh_bind_options_set(door->bind, SSH_BIND_OPTIONS_PROCESS_CONFIG, &(bool){false});
    ssh_bind_options_set(door->bind, SSH_BIND_OPTIONS_IMPORT_KEY, key);
    /* The larger groups of Diffie-Hellman would hold the loop for a tenth of a second. */
    ssh_bind_options_set(door->bind, SSH_BIND_OPTIONS_KEY_EXCHANGE,
                         "curve25519-sha256,curve25519-sha256@libssh.org,ecdh-sha2-nistp256");
    return door;
}

const char *ssh_door_fingerprint(const struct ssh_door *door)
{
    return door->fingerprint;
}

void ssh_door_listen_again(struct ssh_door *door)
{
    evconnlistener_enable(door->listener);
}

void ssh_door_stop_listening(struct ssh_door *door)
{
    struct visit *visit, *next;

    evconnlistener_free(door->listener);
    LIST_FOREACH_SAFE (visit, &door->handshakes, link, next)
        handshake_end(visit);
}

void ssh_door_close(struct ssh_door *door)
{
    event_free(door->on_next_turn);
    ssh_bind_free(door->bind);
    ssh_string_free_char(door->fingerprint);
    free(door);
}
