/* The least that a server can do: one read and one write of 200 fixed bytes for each line.
 * Usage: floor PORT. It listens on 127.0.0.1 until it is killed. */
#include <arpa/inet.h>
#include <err.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <unistd.h>

enum { ANSWER_BYTES = 200, EVENTS = 1024, ON = 1 };

static void floor_watch(int poller, int fd)
{
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &(int){ON}, sizeof(int));
    if (epoll_ctl(poller, EPOLL_CTL_ADD, fd, &(struct epoll_event){EPOLLIN, .data.fd = fd}) != 0)
        err(1, "epoll_ctl");
}

static void floor_answer(int fd, const char *answer)
{
    char input[4096];
    ssize_t length = recv(fd, input, sizeof input, 0);

    if (length <= 0)
        close(fd);
    for (ssize_t i = 0; i < length; i++)
        if (input[i] == '\n')
            send(fd, answer, ANSWER_BYTES, MSG_NOSIGNAL);
}

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(2, "usage: floor PORT");
    struct sockaddr_in address = {
        AF_INET, htons((uint16_t)strtonum(argv[1], 1, 65535, NULL)), {htonl(INADDR_LOOPBACK)}};
    int listener = socket(AF_INET, SOCK_STREAM, 0);
    int poller = epoll_create1(0);
    char answer[ANSWER_BYTES];

    memset(answer, 'x', sizeof answer);
    answer[ANSWER_BYTES - 1] = '\n';
    if (bind(listener, (struct sockaddr *)&address, sizeof address) != 0 ||
        listen(listener, 4096) != 0)
        err(1, "cannot listen");
    floor_watch(poller, listener);
    for (;;) {
        struct epoll_event events[EVENTS];
        int count = epoll_wait(poller, events, EVENTS, -1);
        for (int i = 0; i < count; i++) {
            if (events[i].data.fd == listener)
                floor_watch(poller, accept(listener, NULL, NULL));
            else
                floor_answer(events[i].data.fd, answer);
        }
    }
}
