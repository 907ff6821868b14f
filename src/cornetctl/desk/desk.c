/* Listening, saying where, and stopping. */
#include <arpa/inet.h>
#include <err.h>
#include <signal.h>
#include <sodium.h>
#include <unistd.h>

#include "cornetctl/desk/private.h"

/* Replaces a `port` of 0 with the one that was picked. */
static struct evconnlistener *desk_listen(struct event_base *loop, int *port, enum lang lang)
{
    struct sockaddr_in address = {.sin_family = AF_INET,
                                  .sin_port = htons((uint16_t)*port),
                                  .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    socklen_t size = sizeof address;
    struct evconnlistener *listener = evconnlistener_new_bind(
        loop, NULL, NULL, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC | LEV_OPT_REUSEABLE, -1,
        (struct sockaddr *)&address, (int)size);

    if (listener == NULL) {
        warn(IN_LANG(lang, "cannot open the desk on port %d (--port 0 picks another)",
                     "impossible d'ouvrir le bureau sur le port %d (--port 0 en choisit un autre)"),
             *port);
        return NULL;
    }
    getsockname(evconnlistener_get_fd(listener), (struct sockaddr *)&address, &size);
    *port = ntohs(address.sin_port);
    return listener;
}

static void desk_greet(const char *folder, const char *address, enum lang lang)
{
    struct link link = {.folder = folder, .lang = lang};

    if (!link_open(&link))
        warnx(IN_LANG(lang, "the desk will wait for the server", "le bureau attendra le serveur"));
    link_close(&link);
    puts(IN_LANG(
        lang, "The desk is at this address. Keep it to yourself: it holds the key. Ctrl-C stops.",
        "Le bureau est à cette adresse. Gardez-la pour vous : elle contient la clé. "
        "Ctrl-C l'arrête."));
    printf("ready desk=%s\n", address);
    fflush(stdout);
}

static void desk_on_signal(evutil_socket_t number, short what, void *loop)
{
    event_base_loopbreak(loop);
}

static void desk_serve(struct event_base *loop, struct evconnlistener *listener, int port,
                       const char *folder, enum lang lang)
{
    struct event *stops[] = {evsignal_new(loop, SIGTERM, desk_on_signal, loop),
                             evsignal_new(loop, SIGINT, desk_on_signal, loop),
                             evsignal_new(loop, SIGHUP, desk_on_signal, loop)};
    struct door *door = door_open(loop, listener, port, folder, lang);

    for (size_t i = 0; i < COUNT_OF(stops); i++)
        evsignal_add(xchecked(stops[i]), NULL);
    desk_greet(folder, door_address(door), lang);
    struct browser *browser = browser_open(loop, door_address(door), lang);
    event_base_dispatch(loop);
    browser_close(browser);
    /* A thread that still waits for the server cannot be recalled, and has nothing to save. */
    if (!door_close(door))
        _exit(EXIT_SUCCESS);
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        event_free(stops[i]);
}

bool desk_run(const char *folder, int port, enum lang lang)
{
    if (sodium_init() < 0)
        abort();
    json_object_seed(0); /* before there are threads */
    signal(SIGPIPE, SIG_IGN);

    struct event_base *loop = xchecked(event_base_new());
    struct evconnlistener *listener = desk_listen(loop, &port, lang);
    bool ok = listener != NULL;
    if (ok)
        desk_serve(loop, listener, port, folder, lang);
    event_base_free(loop);
    return ok;
}
