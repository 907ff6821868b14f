/* Sockets and their addresses. Addresses are numeric: the server resolves no names. */
#pragma once

#include <sys/socket.h>

#include "engine/origin.h"

/* Reads an IPv4 or IPv6 address, or "localhost". */
bool socket_parse(const char *text, struct address *address);
bool socket_is_wildcard(const struct address *address);
struct address socket_address(const struct sockaddr *peer);

/* A listening, non-blocking socket, or -1 and errno. `address` is NULL for all of both families.
 * `*port` is 0 for any, and gets the port. */
int socket_listen(const struct address *address, int *port);

/* The admin socket of `folder`, in place of any stale one; or -1 and errno. */
int socket_listen_admin(const char *folder);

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
