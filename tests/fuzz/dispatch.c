/* Fuzzes commands against a real server, new for each input, with clients that live in memory.
 *
 * An input is a script. The first byte of each line says who sends the rest, and what follows:
 *   a b c d   a, b and c are players, and d is the admin; every job then ends
 *   A B C D   the same, but jobs stay in flight during the next lines
 *   Q R S T   the same, and the client hangs up without waiting
 * Any other byte is one of those, by its low bits. A client that was closed connects again.
 * `$0` to `$3` stand for the codes that the server gave, and `$4` and `$5` for the ids of
 * tournaments and tables, which no fuzzer could guess. */
#include <event2/event.h>
#include <sodium.h>
#include <unistd.h>

#include "base/base.h"
#include "base/datadir.h"
#include "base/text.h"
#include "cornetd/cornetd.h"
#include "engine/engine.h"
#include "features/class/class.h"
#include "features/player/player.h"
#include "features/session/private.h"
#include "features/table/table.h"
#include "features/tournament/tournament.h"
#include "fuzz.h"
#include "output.h"

enum { PEERS = 4, ADMIN = 0, CODES = 4, IDS = 2, THEN_HANG_UP = 0x10, THEN_DRAIN = 0x20 };

struct peer {
    struct client client;
    bool connected;
    bool owed;       /* a reply */
    bool may_prompt; /* and the prompt alone will do */
};

static char *folder;

/* All that one input changes. */
static struct run {
    struct server *server;
    struct peer peers[PEERS];
    char words[CODES + IDS][CODE_SIZE]; /* what `$0` and the next stand for */
    unsigned code_count, id_count;
    uint64_t draws;
} run;

/* These two stand in for the system's generator, so that an input always meets the same dice. */
void arc4random_buf(void *buf, size_t size)
{
    uint64_t seed[randombytes_SEEDBYTES / sizeof(uint64_t)] = {run.draws++};

    randombytes_buf_deterministic(buf, size, (const unsigned char *)seed);
}

uint32_t arc4random_uniform(uint32_t bound)
{
    uint32_t value;

    arc4random_buf(&value, sizeof value);
    return value % bound;
}

static struct peer *peer_of(struct client *client)
{
    return CONTAINER_OF(client, struct peer, client);
}

static void run_learn_code(const char *code)
{
    if (code != NULL)
        strlcpy(run.words[run.code_count++ % CODES], code, CODE_SIZE);
}

static void run_learn(struct reply reply)
{
    const struct reply_player *player = reply.facts;
    const struct reply_class *class = reply.facts;
    const struct reply_tournament *tournament = reply.facts;
    const struct reply_table *table = reply.facts;

    if (reply.kind == &reply_player)
        run_learn_code(player->code);
    for (int i = 0; reply.kind == &reply_class && i < class->count; i++)
        run_learn_code(class->rows[i].code);
    if (reply.kind->json == reply_tournament.json &&
        reply.kind != &reply_tournament /* just created */)
        strlcpy(run.words[CODES + run.id_count++ % IDS], tournament->record->id, CODE_SIZE);
    if (reply.kind == &reply_table && table->view->table->version == 1)
        strlcpy(run.words[CODES + run.id_count++ % IDS], table->view->table->record.id, CODE_SIZE);
}

static void peer_on_send(struct client *client, struct reply reply)
{
    struct peer *peer = peer_of(client);

    REQUIRE(peer->connected, "a reply after the close");
    output_check(client, reply);
    if (reply.kind->event != NULL)
        return;
    REQUIRE(peer->owed, "a reply to no request");
    REQUIRE(reply.kind != &reply_prompt || peer->may_prompt, "a request without a reply");
    peer->owed = false;
    run_learn(reply);
}

static void peer_check_answered(struct client *client)
{
    struct peer *peer = peer_of(client);

    REQUIRE(!peer->connected || peer->owed == (client->job != NULL),
            "one reply, now or after a job");
}

static void peer_on_close(struct client *client)
{
    REQUIRE(peer_of(client)->connected, "a second close");
    peer_of(client)->connected = false;
}

static void peer_connect(struct peer *peer)
{
    static const struct client_ops ops = {peer_on_send, peer_check_answered, peer_on_close};
    static const struct address address;

    *peer = (struct peer){.connected = true, .owed = true};
    client_attach(&peer->client, run.server, &ops, peer == &run.peers[ADMIN] ? NULL : &address);
}

static void peer_say(struct peer *peer, char *line)
{
    struct client *client = &peer->client;

    peer->owed = true;
    peer->may_prompt = false;
    if (strlen(line) > LINE_MAX_BYTES) {
        command_refuse(client, &problem_line_too_long);
    } else if (!text_clean(line)) {
        command_refuse(client, &problem_bad_encoding);
    } else {
        /* In text mode, a guess may come one digit to a line. */
        peer->may_prompt = line[strspn(line, " ")] == '\0' ||
                           (client->mode == MODE_TEXT && client->account->current != NULL);
        command_run(client, line);
    }
    peer_check_answered(client);
}

/* The line with its codes and ids filled in, to be freed. */
static char *script_expand(const uint8_t *bytes, size_t length)
{
    struct buf line = {0};

    for (size_t i = 0; i < length; i++) {
        if (bytes[i] == '$' && i + 1 < length && bytes[i + 1] >= '0' &&
            bytes[i + 1] < '0' + CODES + IDS)
            buf_puts(&line, run.words[bytes[++i] - '0']);
        else
            buf_putc(&line, (char)bytes[i]);
    }
    return buf_string(&line);
}

static void script_step(uint8_t head, const uint8_t *bytes, size_t length)
{
    struct peer *peer = &run.peers[head % PEERS];

    if (peer->connected && peer->client.job != NULL)
        jobs_drain(run.server);
    if (!peer->connected)
        peer_connect(peer);
    if (!peer->connected)
        return;

    char *line = script_expand(bytes, length);
    peer_say(peer, line);
    free(line);
    if (head & THEN_HANG_UP)
        client_close(&peer->client);
    if (head & THEN_DRAIN)
        jobs_drain(run.server);
    news_tell_until(run.server, NULL);
}

static void script_play(const uint8_t *data, size_t size)
{
    for (size_t at = 0, end; at < size && !run.server->stopping; at = end + 1) {
        for (end = at; end < size && data[end] != '\n';)
            end++;
        if (end > at)
            script_step(data[at], data + at + 1, end - at - 1);
    }
}

static struct server *run_open_server(struct event_base *loop)
{
    const struct config config = {
        .data = folder, .max_clients = PEERS, .max_per_address = 2 * PEERS, .signup = true};
    struct buf why = {0};
    struct server *server = server_open(loop, &config, cornet_features, &why);

    REQUIRE(server != NULL, buf_string(&why));
    return server;
}

/* The next start must accept what was stored, and find the players that memory had. */
static void run_restart(struct event_base *loop)
{
    int players = players_of(run.server)->count;

    server_close(run.server);
    run.server = run_open_server(loop);
    REQUIRE(players_of(run.server)->count == players, "memory and disk disagree");
}

static void folder_empty(void)
{
    char *path = xasprintf("%s/" DATADIR_DATABASE, folder);

    unlink(path);
    free(path);
}

static void folder_remove(void)
{
    rmdir(folder);
    free(folder);
}

int LLVMFuzzerInitialize(int *argc, char ***argv)
{
    const char *parent = getenv("TMPDIR");

    (void)argc, (void)argv;
    /* In memory if possible: on a disk, the run would be spent in fsync. */
    if (access("/dev/shm", W_OK) == 0)
        parent = "/dev/shm";
    folder = xasprintf("%s/cornet-fuzz-XXXXXX", parent != NULL ? parent : "/tmp");
    REQUIRE(sodium_init() >= 0 && mkdtemp(folder) != NULL, folder);
    atexit(folder_remove);
    return 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct event_base *loop = xchecked(event_base_new());

    run = (struct run){.server = run_open_server(loop)};
    script_play(data, size);
    server_wind_down(run.server);
    for (int i = 0; i < PEERS; i++)
        REQUIRE(!run.peers[i].connected, "a client outlives the server");
    if (players_of(run.server)->last_id > 0)
        run_restart(loop);
    server_close(run.server);
    event_base_free(loop);
    folder_empty();
    return 0;
}
