/* Fuzzes keys, telnet's negotiation and window sizes, through a guest's real connection.
 *
 * If the first byte is odd, the rest comes as over ssh with a terminal, and otherwise as over
 * telnet. PAUSE lets the server draw. Over ssh, RESIZE is followed by half the columns and half the
 * rows. */
#include <event2/event.h>
#include <signal.h>
#include <sodium.h>
#include <unistd.h>

#include "base/datadir.h"
#include "cornetd/cornetd.h"
#include "fuzz.h"
#include "net/private.h"

enum { PAUSE = 0xc0, RESIZE = 0xfd }; /* neither is in UTF-8 */

static char folder[] = "/tmp/cornet-fuzz-XXXXXX";
static struct conns conns;
static int ends[2]; /* the server's, and the client's */
static bool told_end, is_shut;

static ssize_t wire_recv(struct wire *wire, void *bytes, size_t size)
{
    ssize_t length = recv(ends[0], bytes, size, 0);

    if (length != 0)
        return length;
    /* As with ssh, the end of input is told once, and the client hangs up after the goodbye. */
    errno = is_shut ? ECONNRESET : EAGAIN;
    length = told_end ? -1 : 0;
    told_end = true;
    return length;
}

static ssize_t wire_send(struct wire *wire, const void *bytes, size_t length)
{
    return send(ends[0], bytes, length, 0);
}

static bool wire_shut(struct wire *wire)
{
    is_shut = true;
    return true;
}

static void wire_free(struct wire *wire)
{
    close(ends[0]);
}

static void take_turn(struct buf *shown)
{
    char bytes[4096];

    event_base_loop(conns.server->loop, EVLOOP_NONBLOCK);
    jobs_drain(conns.server);
    for (ssize_t length; (length = recv(ends[1], bytes, sizeof bytes, 0)) > 0;)
        buf_add(shown, bytes, (size_t)length);
}

/* No sequence is sent but ours, only the live screen moves the cursor, and it is always left. */
static void check_output(struct buf *shown)
{
    const char *at = buf_string(shown), *end = at + shown->length;
    bool live = false;

    while ((at = memchr(at, '\033', (size_t)(end - at))) != NULL) {
        const char *final = at + 2 + strspn(at + 2, "0123456789;?");
        if (at - shown->data >= 2 && (uint8_t)at[-2] == TELNET_IAC) {
            /* The refusal of option 27. */
        } else if (strncmp(at, "\033[?1049", 7) == 0) {
            REQUIRE(*final == (live ? 'l' : 'h'), at);
            live = !live;
        } else {
            REQUIRE(at[1] == '[' && *final != '\0' && strchr(live ? "mHJKD" : "m", *final), at);
            REQUIRE(*final != 'H' || strtol(at + 2, NULL, 10) <= SCREEN_ROWS_MAX, at);
        }
        at++;
    }
    REQUIRE(!live, shown->data);
}

static void folder_remove(void)
{
    char *path = xasprintf("%s/" DATADIR_DATABASE, folder);
    struct event_base *loop = conns.server->loop;

    server_wind_down(conns.server);
    conns_close(&conns);
    server_close(conns.server);
    event_base_free(loop);
    unlink(path);
    rmdir(folder);
    free(path);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    static const struct config config = {.data = folder, .max_clients = 2};
    struct buf why = {0};

    signal(SIGPIPE, SIG_IGN);
    REQUIRE(sodium_init() >= 0 && mkdtemp(folder) != NULL, folder);
    struct server *server = server_open(xchecked(event_base_new()), &config, cornet_features, &why);
    REQUIRE(server != NULL, buf_string(&why));
    conns_start(&conns, server);
    atexit(folder_remove);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct wire wire = {wire_recv,     wire_send,  wire_shut,           wire_free,
                        .columns = 80, .rows = 24, .has_terminal = true};
    bool ssh = size > 0 && data[0] & 1;
    struct buf shown = {0};

    told_end = is_shut = false;
    REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0, "");
    conn_start(&conns, ends[0], &(struct address){0}, ssh ? &wire : NULL);
    for (size_t at = 1; at < size; take_turn(&shown)) {
        const uint8_t *pause = memchr(data + at, PAUSE, size - at);
        size_t end = pause != NULL ? (size_t)(pause - data) : size;
        if (ssh && end - at > 2 && data[at] == RESIZE) {
            wire.columns = 2 * data[at + 1];
            wire.rows = 2 * data[at + 2];
            send(ends[1], "", 1, 0);
            at += 3;
        }
        send(ends[1], data + at, end - at, 0);
        at = end + 1;
    }
    shutdown(ends[1], SHUT_WR);
    while (conns.count > 0)
        take_turn(&shown);
    close(ends[1]);
    check_output(&shown);
    buf_free(&shown);
    return 0;
}
