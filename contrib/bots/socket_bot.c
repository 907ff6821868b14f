/* One game of Mastermind over a socket, without the runner, for a networking class. It prints the
 * dialogue, and plays as a guest unless it is given a code.
 *
 *     cc -o socket_bot socket_bot.c
 *     ./socket_bot HOST PORT [CODE]
 */
#define _POSIX_C_SOURCE 200809L

#include <netdb.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { PEGS = 4, COLORS = 6 };

static void die(const char *reason)
{
    fprintf(stderr, "socket_bot: %s\n", reason);
    exit(1);
}

/* A name may have several addresses, IPv6 and IPv4: takes the first that answers. */
static int dial(const char *host, const char *port)
{
    struct addrinfo hints = {.ai_socktype = SOCK_STREAM}, *list;
    int error = getaddrinfo(host, port, &hints, &list), fd = -1;

    if (error != 0)
        die(gai_strerror(error));
    for (const struct addrinfo *at = list; at != NULL && fd < 0; at = at->ai_next) {
        fd = socket(at->ai_family, at->ai_socktype, at->ai_protocol);
        if (fd >= 0 && connect(fd, at->ai_addr, at->ai_addrlen) != 0) {
            close(fd);
            fd = -1;
        }
    }
    freeaddrinfo(list);
    if (fd < 0)
        die("cannot connect");
    return fd;
}

/* Sends a request, and returns its reply, which lasts until the next. TCP carries bytes and not
 * lines, so stdio gathers them. The greeting and the events are not replies. */
static const char *ask(FILE *server, const char *request)
{
    static char line[4096];

    printf("> %s\n", request);
    if (dprintf(fileno(server), "%s\n", request) < 0)
        die("cannot send");
    do {
        if (fgets(line, sizeof line, server) == NULL)
            die("the server closed the connection");
    } while (line[0] != '{' || strstr(line, "\"type\":\"event\"") != NULL);
    printf("< %s", line);
    if (strstr(line, "\"type\":\"error\"") != NULL)
        die("the server refused");
    return line;
}

/* The number after the last `key`. A longer program would use a JSON library. */
static long last_number(const char *json, const char *key)
{
    long number = 0;

    while ((json = strstr(json, key)) != NULL) {
        json += strlen(key);
        number = strtol(json, NULL, 10);
    }
    return number;
}

/* Changes one peg at a time, and watches the count of exact digits. This often runs out of tries.
 */
static const char *play(FILE *server)
{
    char request[] = "guess 1111", *code = strchr(request, '1');
    const char *game = ask(server, request);
    long best = last_number(game, "\"exact\":");

    for (int peg = 0; peg < PEGS && strstr(game, "\"status\":\"playing\"") != NULL;) {
        code[peg]++;
        game = ask(server, request);
        long exact = last_number(game, "\"exact\":");
        if (exact < best)
            code[peg]--;
        if (exact != best || code[peg] == '0' + COLORS)
            peg++;
        if (exact > best)
            best = exact;
    }
    return game;
}

int main(int argc, char **argv)
{
    char login[100];

    if (argc != 3 && argc != 4)
        die("usage: socket_bot HOST PORT [CODE]");
    FILE *server = fdopen(dial(argv[1], argv[2]), "r");
    if (server == NULL)
        die("out of memory");
    ask(server, "mode json");
    if (argc == 4) {
        snprintf(login, sizeof login, "login %s as=bot", argv[3]);
        ask(server, login);
    }
    ask(server, "play mastermind");
    printf("Score: %ld\n", last_number(play(server), "\"score\":"));
    fclose(server);
    return 0;
}
