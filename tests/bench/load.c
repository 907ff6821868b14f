/* A closed-loop load on 127.0.0.1: each peer has one request in flight at most. A peer is one
 * connection, or all those of a table.
 *
 * Usage: load SCRIPT PORT PID PEERS [-r RATE] [-n | -l STRIDE] [-j TOURNAMENT] [-t LOOK | -w]
 *
 * RATE is requests a second in all; without it, each answer brings the next request. -n takes new
 * names, and -l logs in as stored players. -t plays in text and not in JSON: plain, color, live,
 * or ascii, which is in French. -w plays as the game page does, on a web port: a peer is then a
 * phone, with one connection for its lines and one for its poll.
 *
 * Once connected it prints, in JSON, what a peer added to the memory of process PID. Then each line
 * of input is a number of milliseconds to run for, and is answered with that run's figures. CPU
 * time includes all the threads of PID. */
#include <arpa/inet.h>
#include <err.h>
#include <netinet/tcp.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/epoll.h>
#include <time.h>
#include <unistd.h>

#include "base/base.h"
#include "base/buf.h"
#include "base/date.h"
#include "phone.h"
#include "script.h"

enum { EVENTS = 256, WARM_UP_MAX = 40, CONNECT_BATCH = 500, PATIENCE_MS = 30000 };

struct line {
    int fd;
    struct peer *peer;
    struct buf input;
};

struct peer {
    struct line *lines; /* by seat; for a phone, then its poll */
    int warm_up;     /* requests left before the measure, so that games do not all end together */
    int64_t sent_at; /* 0 with nothing in flight */
    struct talk talk;
    struct phone phone;
    struct buf post; /* a phone's last request, but for polls */
};

struct load {
    const struct script *script;
    struct identity identity;
    int port, pid, count, rate;
    bool phones;
    int poller;
    struct peer *peers;
    int in_flight;
    enum { WARMING, MEASURING, DRAINING } phase;
    size_t answers, events, received;
    int32_t *times;
};

static void line_connect(const struct load *load, struct line *line, struct peer *peer)
{
    /* WILL NAWS, 80 by 24, and WONT TERMINAL-TYPE. */
    static const char window[] = "\xff\xfb\x1f\xff\xfa\x1f\0\x50\0\x18\xff\xf0\xff\xfc\x18";
    struct sockaddr_in address = {AF_INET, htons((uint16_t)load->port), {htonl(INADDR_LOOPBACK)}};

    *line = (struct line){socket(AF_INET, SOCK_STREAM, 0), peer};
    setsockopt(line->fd, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    /* Closing then leaves no port waiting, of which the next run would run short. */
    setsockopt(line->fd, SOL_SOCKET, SO_LINGER, &(struct linger){1, 0}, sizeof(struct linger));
    if (connect(line->fd, (struct sockaddr *)&address, sizeof address) != 0 ||
        epoll_ctl(load->poller, EPOLL_CTL_ADD, line->fd,
                  &(struct epoll_event){EPOLLIN, .data.ptr = line}) != 0)
        err(1, "a connection of peer %d", peer->talk.number);
    if (load->identity.look != NULL && load->identity.look->live)
        send(line->fd, window, sizeof window - 1, MSG_NOSIGNAL);
}

static void line_send(const struct line *line, const char *bytes, size_t length)
{
    if (send(line->fd, bytes, length, MSG_NOSIGNAL) != (ssize_t)length)
        err(1, "send");
}

/* A failure shows as a hang-up. */
static void peer_post(struct peer *peer)
{
    send(peer->lines[0].fd, peer->post.data, peer->post.length, MSG_NOSIGNAL);
}

/* As a browser does when the server has closed an idle connection. */
static void peer_reconnect(struct load *load, struct peer *peer)
{
    close(peer->lines[0].fd);
    buf_free(&peer->lines[0].input);
    line_connect(load, &peer->lines[0], peer);
    if (peer->sent_at != 0)
        peer_post(peer);
}

static void peer_poll(struct peer *peer)
{
    struct buf post = {0};

    phone_poll(&post, &peer->phone);
    peer->lines[1].input.length = 0;
    line_send(&peer->lines[1], post.data, post.length);
    buf_free(&post);
}

static void peer_send(struct load *load, struct peer *peer)
{
    char request[REQUEST_SIZE];

    script_next(load->script, &peer->talk, request);
    peer->warm_up -= peer->talk.ready;
    /* What a terminal was told while it waited is no part of the answer. */
    if (load->identity.look != NULL)
        peer->lines[peer->talk.seat].input.length = 0;
    peer->sent_at = clock_steady();
    load->in_flight++;
    if (load->phones) {
        peer->post.length = 0;
        phone_line(&peer->post, &peer->phone, request);
        peer_post(peer);
    } else {
        line_send(&peer->lines[peer->talk.seat], request, strlen(request));
    }
}

static void peer_open_session(struct load *load, struct peer *peer)
{
    phone_open(&peer->post);
    peer->sent_at = clock_steady();
    load->in_flight++;
    peer_post(peer);
}

/* Deals with all that a phone receives but the answer to a line, for which it returns true. */
static bool line_unwrap(struct load *load, struct line *line)
{
    struct peer *peer = line->peer;

    if (!phone_unwrap(&line->input))
        return false;
    if (line == &peer->lines[1]) {
        peer_poll(peer);
        return false;
    }
    if (peer->phone.token[0] != '\0')
        return true;
    if (load->script->cornet)
        phone_take_token(&peer->phone, buf_string(&line->input));
    else
        memset(peer->phone.token, '0', sizeof peer->phone.token - 1);
    line->input.length = 0;
    load->in_flight--;
    peer_poll(peer);
    peer_send(load, peer);
    return false;
}

/* Takes the whole events out of `input`, and counts them. */
static size_t drop_events(struct buf *input)
{
    static const char event[] = "{\"type\":\"event\"";
    size_t count = 0;

    for (char *start = buf_string(input), *end; (end = strchr(start, '\n')) != NULL;) {
        if (strncmp(start, event, strlen(event)) != 0) {
            start = end + 1;
            continue;
        }
        memmove(start, end + 1, (size_t)(input->data + input->length - end));
        input->length -= (size_t)(end + 1 - start);
        count++;
    }
    return count;
}

static void line_receive(struct load *load, struct line *line)
{
    struct peer *peer = line->peer;
    char bytes[16384];
    ssize_t length = recv(line->fd, bytes, sizeof bytes, 0);

    if (length <= 0 && load->phones && line == &peer->lines[0]) {
        peer_reconnect(load, peer);
        return;
    }
    if (length <= 0)
        errx(1, "the server hung up, after: %s", buf_string(&line->input));
    buf_add(&line->input, bytes, (size_t)length);
    if (load->phones && !line_unwrap(load, line))
        return;
    if (load->script->rivals > 0 && load->identity.look == NULL)
        load->events += drop_events(&line->input);
    if (peer->sent_at == 0 || line != &peer->lines[peer->talk.seat] ||
        !script_answered(load->script, &peer->talk, buf_string(&line->input), line->input.length))
        return;
    if (load->phase != WARMING && peer->talk.counted) {
        load->times = xgrow(load->times, load->answers, sizeof *load->times);
        load->times[load->answers++] = (int32_t)(clock_steady() - peer->sent_at);
    }
    load->received += line->input.length;
    line->input.length = 0;
    peer->sent_at = 0;
    load->in_flight--;
    if (load->phase == WARMING ? peer->warm_up > 0 : load->phase == MEASURING && load->rate == 0)
        peer_send(load, peer);
}

static void load_give_up(const struct load *load)
{
    const struct peer *peer = load->peers;

    while (peer->sent_at == 0)
        peer++;
    errx(1, "expected %s, and the server went silent after: %s", peer->talk.expected,
         buf_string(&peer->lines[peer->talk.seat].input));
}

static void load_poll(struct load *load, int milliseconds)
{
    struct epoll_event events[EVENTS];
    int count = epoll_wait(load->poller, events, EVENTS, milliseconds);

    if (count == 0 && milliseconds == PATIENCE_MS)
        load_give_up(load);
    for (int i = 0; i < count; i++)
        line_receive(load, events[i].data.ptr);
}

static void load_drain(struct load *load)
{
    while (load->in_flight > 0)
        load_poll(load, PATIENCE_MS);
}

static void load_connect(struct load *load)
{
    int seats = 1 + load->script->rivals;
    int lines = seats + load->phones;

    for (int i = 0; i < load->count; i++) {
        struct peer *peer = &load->peers[i];
        *peer = (struct peer){xcalloc((size_t)lines, sizeof *peer->lines),
                              1 + i * 7 % (WARM_UP_MAX * seats),
                              .talk = {&load->identity, i, .random = (uint32_t)i * 2654435761U}};
        peer->phone.keyed = load->identity.kind != AS_GUESTS;
        for (int line = 0; line < lines; line++)
            line_connect(load, &peer->lines[line], peer);
        if (load->phones)
            peer_open_session(load, peer);
        else
            peer_send(load, peer);
        if ((i + 1) * lines % CONNECT_BATCH == 0)
            load_drain(load);
    }
    load_drain(load);
}

static void load_run(struct load *load, int64_t duration)
{
    int64_t start = clock_steady();
    int64_t sent = 0;

    load->phase = MEASURING;
    for (int64_t now = start; now - start < duration; now = clock_steady()) {
        int64_t due = load->rate > 0 ? (now - start) * load->rate / SECOND : load->count;
        for (; sent < due; sent++)
            if (load->peers[sent % load->count].sent_at == 0)
                peer_send(load, &load->peers[sent % load->count]);
        load_poll(load, 1);
    }
    load->phase = DRAINING;
    load_drain(load);
}

static double process_cpu(int pid)
{
    clockid_t clock;
    struct timespec used;

    if (clock_getcpuclockid(pid, &clock) != 0 || clock_gettime(clock, &used) != 0)
        errx(1, "no process %d", pid);
    return (double)used.tv_sec * 1e6 + (double)used.tv_nsec / 1e3;
}

static long process_memory(int pid)
{
    char *path = xasprintf("/proc/%d/statm", pid);
    FILE *file = xchecked(fopen(path, "r"));
    char line[128];
    const char *resident = strchr(xchecked(fgets(line, sizeof line, file)), ' ');

    fclose(file);
    free(path);
    return strtol(resident, NULL, 10) * sysconf(_SC_PAGESIZE);
}

static int time_compare(const void *a, const void *b)
{
    return COMPARE(*(const int32_t *)a, *(const int32_t *)b);
}

static int load_number(const char *word, int max)
{
    const char *wrong;
    int number = (int)strtonum(word, 0, max, &wrong);

    if (wrong != NULL)
        errx(2, "%s is %s", word, wrong);
    return number;
}

static void load_read_options(struct load *load, int argc, char **argv)
{
    for (int letter; (letter = getopt(argc, argv, "r:nl:j:t:w")) != -1;) {
        if (letter == 'r')
            load->rate = load_number(optarg, 1000000);
        else if (letter == 'n')
            load->identity.kind = AS_NEW_PLAYERS;
        else if (letter == 'l')
            load->identity.kind = AS_STORED_PLAYERS,
            load->identity.stride = load_number(optarg, 1000);
        else if (letter == 'j')
            load->identity.tournament = optarg;
        else if (letter == 't')
            load->identity.look = look_find(optarg);
        else if (letter == 'w')
            load->phones = true;
    }
    if (argc - optind != 4)
        errx(2, "usage: load SCRIPT PORT PID PEERS [OPTION ...]");
    argv += optind;
    load->script = script_find(argv[0]);
    load->port = load_number(argv[1], 65535);
    load->pid = load_number(argv[2], INT32_MAX);
    load->count = load_number(argv[3], 20000);
}

static void load_measure(struct load *load, int milliseconds)
{
    double cpu = process_cpu(load->pid);
    int64_t start = clock_steady();

    load->answers = load->events = load->received = 0;
    load_run(load, milliseconds * SECOND / 1000);
    double seconds = (double)(clock_steady() - start) / SECOND;
    cpu = process_cpu(load->pid) - cpu;
    if (load->answers == 0)
        errx(1, "nothing was answered");

    qsort(load->times, load->answers, sizeof *load->times, time_compare);
    int32_t p99 = load->times[load->answers * 99 / 100];
    printf("{\"answers\": %zu, \"rate\": %.0f, \"cpu\": %.3f, \"p99\": %.3f, \"events\": %.3f,"
           " \"reply\": %zu}\n",
           load->answers, (double)load->answers / seconds, cpu / (double)load->answers, p99 / 1e3,
           (double)load->events / (double)load->answers, load->received / load->answers);
}

int main(int argc, char **argv)
{
    static struct load load;
    char line[16];

    setvbuf(stdout, NULL, _IOLBF, 0);
    load_read_options(&load, argc, argv);
    load.poller = epoll_create1(0);
    load.peers = xcalloc((size_t)load.count, sizeof *load.peers);
    long memory = process_memory(load.pid);
    load_connect(&load);
    printf("{\"bytes\": %ld}\n", (process_memory(load.pid) - memory) / load.count);

    while (fgets(line, sizeof line, stdin) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        load_measure(&load, load_number(line, 600000));
    }
    return 0;
}
