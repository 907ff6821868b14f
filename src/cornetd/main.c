/* cornetd: wires the server to its sockets and signals, and runs the loop. */
#include <err.h>
#include <event2/event.h>
#include <signal.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/alloc.h"
#include "base/datadir.h"
#include "base/log.h"
#include "cornetd/options.h"
#include "cornetd/setup.h"
#include "net/conn.h"
#include "net/listener.h"
#include "net/socket.h"

struct daemon {
    struct options options;
    char *data;
    struct event_base *loop;
    struct server *server;
    struct conns conns;
    struct listener *game, *admin;
    struct event *signals[2];
};

static void daemon_on_signal(evutil_socket_t signal, short what, void *server)
{
    (void)what;
    log_info("signal", "number=%d", signal);
    server_stop(server);
}

static void daemon_watch_signals(struct daemon *daemon)
{
    static const int stops[] = {SIGTERM, SIGINT};

    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        daemon->signals[i] =
            xchecked(evsignal_new(daemon->loop, stops[i], daemon_on_signal, daemon->server));
        evsignal_add(daemon->signals[i], NULL);
    }
}

static bool daemon_open_data(struct daemon *daemon)
{
    struct buf why = {0};

    daemon->server = server_open(daemon->loop, &daemon->options.config, &why);
    if (daemon->server == NULL)
        warnx("cannot open %s/" DATADIR_DATABASE ": %s", daemon->data, buf_string(&why));
    buf_free(&why);
    daemon->conns.server = daemon->server;
    return daemon->server != NULL;
}

static bool daemon_listen(struct daemon *daemon)
{
    struct options *options = &daemon->options;
    int fd = socket_listen(options->bound ? &options->address : NULL, &options->port);

    if (fd < 0) {
        warn("cannot listen on port %d (see --port and --bind)", options->port);
        return false;
    }
    daemon->game = listener_start(daemon->loop, fd, conn_open, &daemon->conns);

    fd = socket_listen_admin(daemon->data);
    if (fd < 0) {
        warn("cannot create %s/" DATADIR_SOCKET, daemon->data);
        return false;
    }
    daemon->admin = listener_start(daemon->loop, fd, conn_open, &daemon->conns);
    return true;
}

static void daemon_announce(struct daemon *daemon)
{
    const struct options *options = &daemon->options;
    struct address address = options->address;
    struct venue *venue = &daemon->server->venue;

    *venue = (struct venue){"localhost", options->port};
    if (options->bound || socket_public_address(&address))
        address_format(&address, venue->host, sizeof venue->host);
    log_info("start", "version=%s port=%d players=%d max_clients=%d", PACKAGE_VERSION,
             options->port, daemon->server->players.count, options->config.max_clients);
    printf(IN_LANG(options->config.lang, "To play:  nc %s %d\n", "Pour jouer :  nc %s %d\n"),
           venue->host, options->port);
    printf("ready port=%d http=off\n", options->port);
    fflush(stdout);
}

static void daemon_stop_listening(struct daemon *daemon)
{
    if (daemon->game != NULL)
        listener_stop(daemon->game);
    if (daemon->admin != NULL) {
        char *path = xasprintf("%s/" DATADIR_SOCKET, daemon->data);
        listener_stop(daemon->admin);
        unlink(path);
        free(path);
    }
}

static bool daemon_serve(struct daemon *daemon)
{
    bool listening = daemon_listen(daemon);

    daemon_watch_signals(daemon);
    if (listening) {
        daemon_announce(daemon);
        event_base_dispatch(daemon->loop);
    }
    daemon_stop_listening(daemon);
    server_wind_down(daemon->server);
    conns_close(&daemon->conns);
    server_close(daemon->server);
    for (size_t i = 0; i < COUNT_OF(daemon->signals); i++)
        event_free(daemon->signals[i]);
    return listening;
}

int main(int argc, char **argv)
{
    struct daemon daemon = {0};

    options_parse(argc, argv, &daemon.options);
    umask(077);
    /* A closed socket and a file-size limit are errors to handle, not reasons to die. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    if (sodium_init() < 0)
        errx(1, "cannot start libsodium");
    setup_limits(&daemon.options.config);
    daemon.options.config.data = daemon.data = setup_data_folder(daemon.options.config.data);
    daemon.loop = event_base_new();
    if (daemon.loop == NULL)
        errx(1, "cannot start libevent");

    bool served = daemon_open_data(&daemon) && daemon_serve(&daemon);
    if (served)
        log_info("stop", "state=saved");
    event_base_free(daemon.loop);
    free(daemon.data);
    return served ? 0 : 1;
}
