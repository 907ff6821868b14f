/* cornetd: wires the server to its sockets and signals, and runs the loop. */
#include <err.h>
#include <signal.h>
#include <sodium.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/datadir.h"
#include "cornetd/cornetd.h"
#include "features/chat/chat.h"
#include "features/player/player.h"
#include "net/net.h"

struct daemon {
    struct options options;
    char *data;
    const char *tightest_limit;
    struct event_base *loop;
    struct server *server;
    struct conns conns;
    struct evconnlistener *game, *admin;
    struct web web;       /* its `http` is NULL without a web port */
    struct ssh_door *ssh; /* or NULL */
    const char *ssh_fingerprint;
    char *web_url;
    struct event *signals[2];
};

static void daemon_on_signal(evutil_socket_t signal, short what, void *server)
{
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

    daemon->server = server_open(daemon->loop, &daemon->options.config, cornet_features, &why);
    if (daemon->server == NULL)
        warnx("cannot open %s/" DATADIR_DATABASE ": %s", daemon->data, buf_string(&why));
    buf_free(&why);

    return daemon->server != NULL;
}

/* Only a port that was asked for is worth failing over. */
static bool daemon_listen_on_web(struct daemon *daemon)
{
    struct options *options = &daemon->options;

    if (options->http_port == PORT_OFF)
        return true;
    int fd = socket_listen(options->bound ? &options->address : NULL, &options->http_port);
    if (fd >= 0) {
        web_start(&daemon->web, daemon->server, fd);
        daemon->conns.web_port = options->http_port;
    } else if (options->http_port_given) {
        warn("cannot listen on port %d (see --http-port)", options->http_port);
    } else {
        log_warn("web", "state=off port=%d cause=\"%s\"", options->http_port, strerror(errno));
    }
    return fd >= 0 || !options->http_port_given;
}

#ifdef HAVE_SSH
#define SSH_CALL(daemon, function) ((daemon)->ssh != NULL ? function((daemon)->ssh) : (void)0)

static bool daemon_listen_on_ssh(struct daemon *daemon)
{
    struct options *options = &daemon->options;

    if (options->ssh_port == PORT_OFF)
        return true;
    int fd = socket_listen(options->bound ? &options->address : NULL, &options->ssh_port);
    if (fd >= 0)
        daemon->ssh = ssh_door_open(&daemon->conns, fd);
    else if (options->ssh_port_given)
        warn("cannot listen on port %d (see --ssh-port)", options->ssh_port);
    else
        log_warn("ssh", "state=off port=%d cause=\"%s\"", options->ssh_port, strerror(errno));
    daemon->ssh_fingerprint = daemon->ssh != NULL ? ssh_door_fingerprint(daemon->ssh) : NULL;
    return fd >= 0 || !options->ssh_port_given;
}
#else
#define SSH_CALL(daemon, function) ((void)0)

static bool daemon_listen_on_ssh(struct daemon *daemon)
{
    bool asked = daemon->options.ssh_port_given && daemon->options.ssh_port != PORT_OFF;

    if (asked)
        warnx("this cornetd was built without ssh (see --ssh-port)");
    return !asked;
}
#endif

static bool daemon_listen(struct daemon *daemon)
{
    struct options *options = &daemon->options;
    int fd = socket_listen(options->bound ? &options->address : NULL, &options->port);

    if (fd < 0) {
        warn("cannot listen on port %d (see --port and --bind)", options->port);
        return false;
    }
    daemon->game = socket_accept(daemon->loop, fd, conn_open, &daemon->conns);

    fd = socket_listen_admin(daemon->data);
    if (fd < 0) {
        warn("cannot create %s/" DATADIR_SOCKET, daemon->data);
        return false;
    }
    daemon->admin = socket_accept(daemon->loop, fd, conn_open, &daemon->conns);
    return daemon_listen_on_web(daemon) && daemon_listen_on_ssh(daemon);
}

/* Settles the addresses to give out. "All addresses" is not one that anyone can type. */
static void daemon_set_venue(struct daemon *daemon)
{
    const struct options *options = &daemon->options;
    struct venue *venue = &daemon->server->venue;
    struct address address = options->address;
    const char *url = options->public_url;

    if (socket_is_wildcard(&address) && !socket_public_address(&address))
        socket_parse("localhost", &address);
    address_format(&address, venue->address, sizeof venue->address);
    venue->port = options->port;
    venue->ssh_port = daemon->ssh != NULL ? options->ssh_port : 0;
    if (daemon->web.http != NULL && url != NULL)
        daemon->web_url = xasprintf("%s%s", url, url[strlen(url) - 1] == '/' ? "" : "/");
    else if (daemon->web.http != NULL)
        daemon->web_url = socket_url(&address, options->http_port);
    venue->web = daemon->web_url;
}

static void daemon_announce_room(const struct daemon *daemon)
{
    const struct config *config = &daemon->options.config;
    int in_all = limits_phones(config->max_clients);
    int each = config->max_per_address > 0 ? limits_phones(config->max_per_address) : in_all;

    printf(
        IN_LANG(
            config->lang, "Room for phones: %d, or %d from one address. For more, raise %s.\n",
            "Places pour les téléphones : %d, ou %d par adresse. Pour en avoir plus, augmentez %s.\n"),
        in_all, MIN(each, in_all), daemon->tightest_limit);
}

static void daemon_announce(const struct daemon *daemon)
{
    const struct options *options = &daemon->options;
    const struct venue *venue = &daemon->server->venue;
    enum lang lang = options->config.lang;

    log_info("start", "version=%s port=%d players=%d max_clients=%d", PACKAGE_VERSION,
             options->port, players_of(daemon->server)->count, options->config.max_clients);
    printf(IN_LANG(lang, "In a terminal: nc %s %d\n", "Dans un terminal : nc %s %d\n"),
           venue->address, venue->port);
    if (daemon->ssh != NULL)
        printf(IN_LANG(lang, "On a live screen: ssh -p %d %s\n", "En plein écran : ssh -p %d %s\n"),
               venue->ssh_port, venue->address);
    if (venue->web != NULL) {
        printf(IN_LANG(lang, "In a browser: %s\n", "Dans un navigateur : %s\n"), venue->web);
        daemon_announce_room(daemon);
    }
    if (daemon->ssh != NULL)
        printf("ssh port=%d fingerprint=%s\n", venue->ssh_port, daemon->ssh_fingerprint);
    if (venue->web != NULL)
        printf("ready port=%d http=%d\n", options->port, options->http_port);
    else
        printf("ready port=%d http=off\n", options->port);
    fflush(stdout);
}

static void daemon_stop_listening(struct daemon *daemon)
{
    if (daemon->game != NULL)
        evconnlistener_free(daemon->game);
    if (daemon->web.http != NULL)
        http_stop_listening(daemon->web.http);
    SSH_CALL(daemon, ssh_door_stop_listening);
    if (daemon->admin != NULL) {
        char *path = xasprintf("%s/" DATADIR_SOCKET, daemon->data);
        evconnlistener_free(daemon->admin);
        unlink(path);
        free(path);
    }
}

static void daemon_listen_again(evutil_socket_t fd, short what, void *context)
{
    struct daemon *daemon = context;

    evconnlistener_enable(daemon->game);
    evconnlistener_enable(daemon->admin);
    if (daemon->web.http != NULL)
        http_listen_again(daemon->web.http);
    SSH_CALL(daemon, ssh_door_listen_again);
}

static bool daemon_serve(struct daemon *daemon)
{
    if (daemon->options.signup_given)
        daemon->server->config.signup = daemon->options.config.signup;
    if (daemon->options.chat_given)
        chat_of(daemon->server)->on = daemon->options.chat;
    conns_start(&daemon->conns, daemon->server);
    daemon_watch_signals(daemon);

    bool listening = daemon_listen(daemon);
    if (listening) {
        daemon_set_venue(daemon);
        daemon_announce(daemon);
        struct event *again =
            xchecked(event_new(daemon->loop, -1, EV_PERSIST, daemon_listen_again, daemon));
        event_add(again, &(struct timeval){.tv_usec = SECOND / TICKS_PER_SECOND});
        event_base_dispatch(daemon->loop);
        event_free(again);
    }
    daemon_stop_listening(daemon);
    server_wind_down(daemon->server);
    conns_close(&daemon->conns);
    SSH_CALL(daemon, ssh_door_close);
    if (daemon->web.http != NULL)
        web_close(&daemon->web);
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
    daemon.tightest_limit = setup_limits(&daemon.options.config);
    daemon.options.config.data = daemon.data = setup_data_folder(daemon.options.config.data);
    daemon.loop = setup_loop();

    bool served = daemon_open_data(&daemon) && daemon_serve(&daemon);
    if (served)
        log_info("stop", "state=saved");
    event_base_free(daemon.loop);
    free(daemon.data);
    free(daemon.web_url);
    return served ? 0 : 1;
}
