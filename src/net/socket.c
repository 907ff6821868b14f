/* The socket calls. */
#include <arpa/inet.h>
#include <event2/util.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/datadir.h"
#include "net/net.h"

/* A peer that answers nothing for about two minutes is gone. */
enum { KEEPALIVE_IDLE = 60, KEEPALIVE_INTERVAL = 15, KEEPALIVE_PROBES = 4 };

enum { BACKLOG = 4096, SEND_BUFFER = 64 << 10 };

union socket_name {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
};

static struct address socket_map_ipv4(struct in_addr ipv4)
{
    struct address address = {{[10] = 0xff, [11] = 0xff}};

    memcpy(address.bytes + ADDRESS_IPV4_OFFSET, &ipv4, sizeof ipv4);
    return address;
}

bool socket_parse(const char *text, struct address *address)
{
    return address_parse(strcmp(text, "localhost") == 0 ? "127.0.0.1" : text, address);
}

bool socket_is_wildcard(const struct address *address)
{
    static const struct address any_ipv6 = {0};
    struct address any_ipv4 = socket_map_ipv4((struct in_addr){INADDR_ANY});

    return memcmp(address, &any_ipv6, sizeof *address) == 0 ||
           memcmp(address, &any_ipv4, sizeof *address) == 0;
}

struct address socket_address(const struct sockaddr *peer)
{
    struct address address = {0};

    if (peer->sa_family == AF_INET)
        return socket_map_ipv4(((const struct sockaddr_in *)(const void *)peer)->sin_addr);
    if (peer->sa_family == AF_INET6)
        memcpy(address.bytes, &((const struct sockaddr_in6 *)(const void *)peer)->sin6_addr,
               sizeof address.bytes);
    return address;
}

static void socket_set(int fd, int level, int option, int value)
{
    setsockopt(fd, level, option, &value, sizeof value);
}

/* Listens on a socket if `bound`. On any failure, closes it and keeps errno. */
static int socket_start(int fd, bool bound)
{
    if (bound && listen(fd, BACKLOG) == 0 && evutil_make_socket_nonblocking(fd) == 0)
        return fd;
    int cause = errno;
    close(fd);
    errno = cause;
    return -1;
}

static int socket_listen_at(const struct address *address, int *port)
{
    union socket_name name = {.v6 = {.sin6_family = AF_INET6, .sin6_port = htons((uint16_t)*port)}};
    socklen_t size = sizeof name.v6;
    bool ipv4 = address_is_ipv4(address);

    if (ipv4) {
        name.v4 = (struct sockaddr_in){.sin_family = AF_INET, .sin_port = htons((uint16_t)*port)};
        memcpy(&name.v4.sin_addr, address->bytes + ADDRESS_IPV4_OFFSET, sizeof name.v4.sin_addr);
        size = sizeof name.v4;
    } else {
        memcpy(&name.v6.sin6_addr, address->bytes, sizeof address->bytes);
    }

    int fd = socket(name.any.sa_family, SOCK_STREAM, 0);
    if (fd < 0)
        return -1;
    socket_set(fd, SOL_SOCKET, SO_REUSEADDR, 1);
    if (!ipv4)
        socket_set(fd, IPPROTO_IPV6, IPV6_V6ONLY, 0);
    fd = socket_start(fd, bind(fd, &name.any, size) == 0 && getsockname(fd, &name.any, &size) == 0);
    *port = ntohs(ipv4 ? name.v4.sin_port : name.v6.sin6_port);
    return fd;
}

int socket_listen(const struct address *address, int *port)
{
    struct address any_ipv4 = socket_map_ipv4((struct in_addr){INADDR_ANY});

    if (address != NULL)
        return socket_listen_at(address, port);
    int fd = socket_listen_at(&(struct address){0}, port);
    if (fd < 0 && (errno == EAFNOSUPPORT || errno == EADDRNOTAVAIL))
        return socket_listen_at(&any_ipv4, port);
    return fd;
}

int socket_listen_admin(const char *folder)
{
    char *path = xasprintf("%s/" DATADIR_SOCKET, folder);
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);

    /* The caller holds the database's lock, so any socket here is a dead server's. */
    unlink(path);
    if (fd >= 0)
        fd = socket_start(fd, datadir_bind(fd, folder) == 0 && chmod(path, 0600) == 0);
    free(path);
    return fd;
}

static void socket_pause(struct evconnlistener *listener, void *context)
{
    static int64_t next_report;
    const char *cause = strerror(errno);

    if (log_due(&next_report))
        log_warn("accept", "cause=\"%s\"", cause);
    evconnlistener_disable(listener);
}

struct evconnlistener *socket_accept(struct event_base *loop, int fd, evconnlistener_cb accepted,
                                     void *context)
{
    struct evconnlistener *listener =
        xchecked(evconnlistener_new(loop, accepted, context, LEV_OPT_CLOSE_ON_FREE, 0, fd));

    evconnlistener_set_error_cb(listener, socket_pause);
    return listener;
}

void socket_tune(int fd)
{
    socket_set(fd, IPPROTO_TCP, TCP_NODELAY, 1);
    /* Telnet sends part of Ctrl-C as urgent data, which would otherwise vanish from the stream. */
    socket_set(fd, SOL_SOCKET, SO_OOBINLINE, 1);
    /* Left alone, the kernel would hold megabytes for each client that does not read. */
    socket_set(fd, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER);
    socket_set(fd, SOL_SOCKET, SO_KEEPALIVE, 1);
#if HAVE_DECL_TCP_KEEPIDLE
    socket_set(fd, IPPROTO_TCP, TCP_KEEPIDLE, KEEPALIVE_IDLE);
    socket_set(fd, IPPROTO_TCP, TCP_KEEPINTVL, KEEPALIVE_INTERVAL);
    socket_set(fd, IPPROTO_TCP, TCP_KEEPCNT, KEEPALIVE_PROBES);
#endif
#if HAVE_DECL_TCP_USER_TIMEOUT
    /* Keep-alives stop while data is unacknowledged; this covers that time. */
    socket_set(fd, IPPROTO_TCP, TCP_USER_TIMEOUT,
               1000 * (KEEPALIVE_IDLE + KEEPALIVE_INTERVAL * KEEPALIVE_PROBES));
#endif
}

void socket_send_last(int fd, const void *bytes, size_t length)
{
    char unread[8192];

    recv(fd, unread, sizeof unread, 0);
    send(fd, bytes, length, 0);
}

char *socket_url(const struct address *address, int port)
{
    char host[INET6_ADDRSTRLEN];

    address_format(address, host, sizeof host);
    return xasprintf(address_is_ipv4(address) ? "http://%s:%d/" : "http://[%s]:%d/", host, port);
}

char *socket_web_url(int fd, int port)
{
    union socket_name name = {0};
    socklen_t size = sizeof name;

    getsockname(fd, &name.any, &size);
    struct address address = socket_address(&name.any);
    return socket_url(&address, port);
}

bool socket_public_address(struct address *address)
{
    struct ifaddrs *all;
    const struct ifaddrs *one;

    if (getifaddrs(&all) != 0)
        return false;
    for (one = all; one != NULL; one = one->ifa_next)
        if (one->ifa_addr != NULL && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING)
            break;
    bool found = one != NULL;
    if (found)
        *address = socket_address(one->ifa_addr);
    freeifaddrs(all);
    return found;
}
