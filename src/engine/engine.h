/* The engine: clients, commands, jobs and clocks. It names no feature. */
#pragma once

#include <event2/event.h>

#include "base/date.h"
#include "base/log.h"
#include "base/worker.h"
#include "games/family.h"
#include "store/store.h"
#include <stdatomic.h>

/* A feature, as the engine sees it. Any hook may be NULL, and each is called lowest feature first.
 * A feature reaches those below it by their headers, and those above through hooks of its own. */

struct client;
struct server;
struct store;
struct suggestion;

struct feature {
    size_t state_size; /* of what server_state gives, which starts zeroed */

    /* Adds its commands, and its hooks to the features below. */
    void (*open)(struct server *server);

    /* Before any feature loads: finishes the writes that a crash cut short, if there are any. */
    bool (*recover)(struct server *server, struct store *store);

    /* Reads its tables. False if the store failed or holds contradictions. */
    bool (*load)(struct server *server, struct store *store);

    /* Several times a second, and once as soon as all is loaded. */
    void (*tick)(struct server *server);

    /* On the disk thread: the last write of each batch of jobs. False if the store failed. */
    bool (*commit)(struct store *store);

    /* Once all is loaded, then on the disk thread between two batches of jobs. */
    void (*tidy)(struct store *store, bool starting);

    /* The server stops, and every job is done: the last chance to submit one. */
    void (*stop)(struct server *server);

    /* Frees what its state holds, even if nothing was loaded. Every client has gone, and every
     * feature's state is still there. */
    void (*close)(struct server *server);

    /* A client has been let in; is going, and its id is 0 already; must go, because the server
     * stops. */
    void (*arrive)(struct client *client);
    void (*depart)(struct client *client);
    void (*dismiss)(struct client *client);

    /* See client_can_hear. It must send nothing before it returns. */
    void (*catch_up)(struct client *client);

    /* Runs or refuses a line that starts with no command. False if the line means nothing to it. */
    bool (*shorthand)(struct client *client, char *line);

    /* Adds to the panel of the reader's live screen. This one is called highest feature first, and
     * a menu is for a reader who has no game, and is at no table. */
    void (*panel)(struct page *page);

    /* Offers the words that it understands, besides commands, for one that is mistyped or begun. */
    void (*suggest)(const struct client *client, struct suggestion *suggestion);
};

/* What one address is using, so that it cannot take the whole server. An IPv6 /64 is one origin. */

/* IPv6, or IPv4 mapped into it. */
struct address {
    uint8_t bytes[16];
};

enum { ADDRESS_IPV4_OFFSET = 12 };

/* What limits.c counts, for an origin and for the whole server. */
struct occupancy {
    int connections;
    int web_connections; /* of those */
    int sessions;
    TAILQ_HEAD(, spare) spares; /* oldest first */
};

struct origin {
    RB_ENTRY(origin) link;
    struct address key;
    struct occupancy occupancy;
    int names;             /* made since `names_since` */
    int64_t names_since;   /* steady clock */
    int64_t blocked_until; /* a date, or 0 */
};
RB_HEAD(origins, origin);

bool address_is_ipv4(const struct address *address);
bool address_parse(const char *text, struct address *address);

/* That of its origin. */
struct address address_network(const struct address *address);

void address_format(const struct address *address, char *text, size_t size);

/* Finds or makes an origin, and lets go of it. It lasts while it is occupied or blocked, or has
 * recent names.
 */
struct origin *origins_enter(struct origins *origins, const struct address *address);
void origins_leave(struct origins *origins, struct origin *origin);

/* Counts a new name, unless the origin has made `limit` within the hour. 0 is no limit. */
bool origin_take_name(struct origin *origin, int limit, int64_t now);

/* Forgets the names that were counted from `before` or earlier. */
void origins_expire(struct origins *origins, int64_t before);

/* Counts of clients and replies since the server started. */

/* Bucket i counts the replies that took at most 2^i microseconds; the last has no bound. */
enum { TIME_BUCKETS = 24 };

struct traffic {
    int64_t started_at; /* steady clock */
    int clients_peak;
    int64_t errors;
    int64_t reply_times[TIME_BUCKETS];
    int64_t reply_time_sum;
};

void traffic_count_reply(struct traffic *traffic, int64_t microseconds, bool error);

/* An upper bound on the time of that share of the replies, in microseconds. */
int64_t traffic_percentile(const struct traffic *traffic, int percent);

/* What every feature shares. It belongs to the event loop's thread, but for the store. */

/* For each limit, 0 is none. */
struct config {
    const char *data; /* an absolute path */
    enum lang lang;
    int max_clients; /* never 0 */
    int max_per_address;
    int rate;
    int idle_timeout;
    bool signup;
    bool has_proxy;
    struct address proxy; /* whose web requests say who they are from */
};

static inline bool config_trusts(const struct config *config, const struct address *address)
{
    return config->has_proxy && memcmp(address, &config->proxy, sizeof *address) == 0;
}

/* Where to tell people to connect. */
struct venue {
    char address[256];
    int port;
    int ssh_port;    /* or 0 */
    const char *web; /* a URL that ends in '/', or NULL */
};

/* A thread that thinks, and the coach that is its alone. */
struct coaching {
    struct server *server;
    struct coach *coach;
    struct worker *worker;
};

enum { FEATURES_MAX = 16, TICKS_PER_SECOND = 4 };

struct server {
    struct config config;
    struct venue venue; /* filled in by whoever opens the ports */
    struct event_base *loop;
    struct event *ticker;
    unsigned ticks;
    bool loaded;      /* by every feature */
    bool stopping;    /* no further line is run */
    int64_t awake_at; /* steady clock: when the server last knew that it was running */
    int64_t slept;    /* how long it did not run, in all */
    int64_t last_stamp;

    const struct feature *const *features; /* lowest first, then NULL */
    void *states[FEATURES_MAX];
    struct commands *commands;

    TAILQ_HEAD(clients, client) clients; /* by id */
    struct clients waking;               /* see client_wake */
    struct event *waker;
    uint64_t last_client_id;
    int client_count; /* admins apart */
    struct origins origins;
    struct occupancy occupancy;
    struct traffic traffic;
    int64_t next_full_report, next_recovery_report; /* steady clock */

    char announcement[LINE_MAX_BYTES + 1];
    int64_t announced_until; /* steady clock */

    struct coaching coaching[2]; /* indexed by coach_is_exact */
    struct worker *disk;
    bool storing;       /* the last write worked */
    int64_t halted_at;  /* server_uptime: when that last stopped being so */
    int64_t lost;       /* the length of the outages that are over, in all */
    int64_t stalled_at; /* the date since which no write has worked, over restarts too; or 0 */

    /* The disk thread's alone, once it runs. */
    struct store *store;
    bool write_failed; /* the last one */
    int64_t next_disk_report;
};

/* Calls a hook of each feature that has it, lowest first. */
#define FEATURES_CALL(server, hook, ...)                                                           \
    for (const struct feature *const *each = (server)->features; *each != NULL; each++)            \
        if ((*each)->hook != NULL)                                                                 \
    (*each)->hook(__VA_ARGS__)

/* The state of a feature, which must be one of the server's. */
static inline void *server_state(const struct server *server, const struct feature *feature)
{
    int index = 0;

    while (server->features[index] != feature)
        index++;
    return server->states[index];
}

/* A steady clock that stands still while the server does not run, as when its machine is
 * suspended. */
int64_t server_uptime(struct server *server);

/* The clock of every game: server_uptime, less the time in which moves could not be stored. */
int64_t server_time(struct server *server);

/* The bytes that the data folder may still take; -1 if that is not known. */
int64_t server_disk_room(const struct server *server);

/* After each write, whether it worked or not. */
void server_note_write(struct server *server, bool stored);

/* At start: an outage that the last run did not see the end of lasts until a write works. */
void server_recall_outage(struct server *server);

/* A number that is higher than any before, for the order of events. It is no date: those are
 * clock_wall()'s, and may go back. */
int64_t server_stamp(struct server *server);

/* At start: a stored stamp, which all new ones must follow. */
void server_saw_stamp(struct server *server, int64_t stamp);

/* Asks the loop to end. */
void server_stop(struct server *server);

/* Counting connections and browsers' sessions against the limits, in all and by address.
 *
 * The web's connections may take three quarters of each limit, so that they never fill the game
 * port. Sessions hold no descriptor, and are counted apart, up to half of each limit: their polls
 * then always leave the web some connections for requests. */

enum occupant { OCCUPANT_TERMINAL, OCCUPANT_WEB, OCCUPANT_SESSION };

/* Counts a newcomer, or returns NULL with the `refusal` filled in. It may close a spare. */
struct origin *server_admit(struct server *server, const struct address *address, enum occupant who,
                            struct reply_error *refusal);
void server_release(struct server *server, struct origin *origin, enum occupant who);

/* Counts a web connection for the address whose request it carries. False, with the `refusal`
 * filled in, if that one is blocked or over its limit: it is counted all the same. */
bool server_reassign(struct server *server, struct origin **origin, const struct address *address,
                     struct reply_error *refusal);

/* How many phones fit in a limit, each with a connection for its lines and one for its poll. */
int limits_phones(int limit);

/* A web connection with no request under way. A browser keeps several, and opens another when it
 * finds one closed. So at a limit, the oldest spare gives its place to the newcomer. */
struct spare {
    void (*close)(struct spare *spare); /* must withdraw it, and release its connection */
    struct origin *origin;              /* NULL unless it is on offer */
    TAILQ_ENTRY(spare) in_server, in_origin;
};

void spare_offer(struct server *server, struct origin *origin, struct spare *spare);
void spare_withdraw(struct server *server, struct spare *spare); /* if it is on offer */

/* The admin's latest words to the room, for screens that have no connection to hear them on. */

void announcement_keep(struct server *server, const char *text);

/* NULL if nothing was said in the last two minutes. */
const char *announcement_recent(const struct server *server);

/* Someone who is connected, whatever carries their lines. net/ embeds a client in each of its
 * connections, hands it lines through command_run, and is called back through client_ops. */

enum { KEY_BYTES = 32, DRAFT_MAX = 8 };

/* None of these frees the client before returning to the event loop. */
struct client_ops {
    void (*send)(struct client *client, struct reply reply);

    /* A job has ended, or it is woken: send what is waiting, and go on with the next lines if there
     * is no job. */
    void (*resume)(struct client *client);

    /* The client has been detached: send what is waiting, and hang up. */
    void (*close)(struct client *client);

    /* Whether what is sent now would only wait. When that ends, it calls client_catch_up. May be
     * NULL. */
    bool (*stalled)(struct client *client);

    /* A browser: it has the web's share of the limits, and its language is the browser's. */
    bool web;
};

struct client {
    uint64_t id; /* never used again; 0 unless attached */
    TAILQ_ENTRY(client) link, in_waking;
    const struct client_ops *ops;
    struct server *server;
    struct address address;
    struct origin *origin; /* NULL for the admin */

    struct account *account; /* who it is: features set it on arrival, and the engine never looks */
    struct job *job;         /* what it waits for, or NULL */
    const struct queue *served_by; /* while it runs a request whose turn has come there */
    char *warning;                 /* for its next answer, or NULL */
    const uint8_t *key;            /* a browser's secret, if its last line came with one; or NULL */
    int64_t heard_at;              /* steady clock: when the last line was run */
    const struct command *asking;  /* its last command, if that answered with a question */
    enum mode mode;
    struct prefs prefs;
    const char *fingerprint; /* of the ssh key that it has proved to hold, or NULL */
    enum screen_state {
        SCREEN_NONE,   /* its terminal has said nothing of itself */
        SCREEN_WANTED, /* likewise, and it has typed `screen on` */
        SCREEN_UNFIT,
        SCREEN_FIT,
    } screen;
    bool by_ssh;
    bool in_lobby; /* it has asked to be: the engine never looks */
    bool admin;
    bool leaving; /* what is being sent is the last */
    bool waking;
    bool behind; /* news was held back */
    uint8_t wrong_codes;
    uint8_t draft_size; /* once it is whole */
    char draft[DRAFT_MAX +
               1]; /* what is being typed one character to a line; any command drops it */
};

/* Takes in a client that is zeroed, but for a browser's language, and greets it.
 * `address` is NULL for the admin.
 * If there is no room, the client is told why and closed. */
void client_attach(struct client *client, struct server *server, const struct client_ops *ops,
                   const struct address *address);

/* Detaches the client and has it closed. Nothing happens if it already was. */
void client_close(struct client *client);

/* Has the client resumed at the end of this turn of the loop, or of a later one if many come
 * before it. So news for a whole hall does not hold up other people's moves. Whoever frees a client
 * cancels that first. */
void client_wake(struct client *client);
void client_cancel_wake(struct client *client);

/* Resumes the next few dozen. */
void clients_resume_some(struct server *server);

/* Sends the client its last words, and closes it. */
void client_part(struct client *client, struct reply reply);

/* Or NULL. It goes through those who came later. */
struct client *client_find(struct server *server, uint64_t id);

/* In the order of arrival. The loop's body may close `client`, and no other. */
struct client *client_after(struct server *server, struct client *client);
#define CLIENTS_FOREACH(client, server)                                                            \
    for (struct client *client = client_after(server, NULL), *client##_next;                       \
         client != NULL && (client##_next = client_after(server, client), true);                   \
         client = client##_next)

static inline bool client_is_live(const struct client *client)
{
    return client->screen == SCREEN_FIT && client->mode == MODE_TEXT && !client->prefs.lines &&
           !client->leaving && client->id != 0;
}

static inline struct reader client_reader(const struct client *client)
{
    return (struct reader){client->mode, client->prefs, client->admin, client,
                           client_is_live(client)};
}

/* What is shown while the server waits for a line. It has no line end. */
void client_prompt(const struct client *client, struct buf *out);

/* Nothing but the prompt, and nothing at all in JSON. */
extern const struct reply_kind reply_prompt;

/* Its facts are a sentence, or NULL. JSON says only that all went well. */
extern const struct reply_kind reply_ok;

/* The one answer to the client's request, or an event. `client` may be NULL, when it has left. */
void client_send(struct client *client, struct reply reply);
#define REPLY(client, ...) client_send(client, REPLY_OF(__VA_ARGS__))
#define FAIL(client, ...) REPLY(client, error, __VA_ARGS__)

/* Gives a warning with the answer to the request under way, whatever that is. */
void client_warn(struct client *client, const char *format, ...)
    __attribute__((format(printf, 2, 3)));

/* For news of which only the latest matters. If false, hold it back: the features' `catch_up` is
 * called when the client may be able to hear. */
bool client_can_hear(struct client *client);
void client_catch_up(struct client *client);

/* Answers `reply_ok`, with two formats as SAY has. */
void client_succeed(struct client *client, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
#define SUCCEED(client, english, french, ...)                                                      \
    client_succeed(client, IN_LANG(client_lang(client), english, french), ##__VA_ARGS__)

/* Answers with an error that is made in this one place, and returns false. In its two formats,
 * ADVICE stands where they turn to what to type. */
bool client_refuse(struct client *client, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
#define REFUSE(client, code, english, french, ...)                                                 \
    client_refuse(client, code, IN_LANG(client_lang(client), english, french), ##__VA_ARGS__)
#define ADVICE "\a"

static inline enum lang client_lang(const struct client *client)
{
    return client != NULL ? client->prefs.lang : LANG_EN;
}

/* Commands: their rows, and finding one by its name. */

enum command_flag {
    /* Who may use it. To anyone else it is unknown. */
    FOR_PLAYERS = 1 << 0,
    FOR_ADMIN = 1 << 1,
    FOR_ALL = FOR_PLAYERS | FOR_ADMIN,

    /* How its line is read. */
    GROUP = 1 << 2,        /* the first word of other commands */
    TAKES_TEXT = 1 << 3,   /* the rest of the line is one word, as it is */
    TAKES_DIGITS = 1 << 4, /* which may come from an AZERTY keyboard without Shift */
    TAKES_SECRET = 1 << 5, /* so that the line is neither repeated nor recalled */
};

enum { ANY = WORDS_MAX };

struct request {
    struct client *client;
    struct server *server;
    const struct command *command;
    bool confirmed;     /* the client has said yes to this command's question, or repeated it */
    struct words words; /* after the command's name */
};

struct command {
    struct usage usage;

    /* Replies once, or submits a job that will. */
    void (*run)(struct request *request);
    unsigned flags;
    int min_words, max_words;
    const char *options; /* the keys that it takes, separated by '|' */

    /* Why the client cannot use it now: dispatch then refuses it, and help leaves it out. */
    const struct problem *(*obstacle)(const struct client *client, const struct command *command);
    int variant; /* for a handler that serves several rows */
};

/* Help lists the commands by section, and within one as they were added. */
enum section {
    SECTION_MOVES,
    SECTION_GAMES,
    SECTION_PEOPLE,
    SECTION_MODERATION,
    SECTION_SCHOOL,
    SECTION_SETTINGS
};

/* Those of a server. */
struct commands {
    size_t count;
    struct listed_command {
        const struct command *command;
        enum section section;
    } * listed; /* as help lists them */

    size_t keyword_count;
    struct keyword *keywords; /* every name and synonym, sorted */
};

struct commands *commands_new(void);
void commands_free(struct commands *commands);

/* `rows` ends with one that has no name, and lasts as long as the server. */
void commands_add(struct server *server, enum section section, const struct command *rows);

/* The command that this client calls `keyword`, a folded word; or NULL. Rows may share a name, as
 * the moves of two games do: it then means the one that has no obstacle, or else the first added.
 */
const struct command *command_find(const struct client *client, const char *keyword);

static inline bool command_is_for(const struct command *command, const struct client *client)
{
    return command->flags & (client->admin ? FOR_ADMIN : FOR_PLAYERS);
}

/* Why the client, for whom the command is, cannot use it now. */
static inline const struct problem *command_obstacle(const struct client *client,
                                                     const struct command *command)
{
    return command->obstacle != NULL ? command->obstacle(client, command) : NULL;
}

/* From a line to a handler, with the checks that every command shares. */

/* Runs a line of clean UTF-8, which it may change. The client must not be waiting for a job. */
void command_run(struct client *client, char *line);

/* Runs `command` on the words of `rest`, after the checks of its row. */
void command_dispatch(struct client *client, const struct command *command, char *rest);

/* Answers a line that could not be read. */
void command_refuse(struct client *client, const struct problem *problem);

/* Whether the line is that of a command that TAKES_SECRET. */
bool command_is_secret(const struct client *client, const char *line);

/* Appends each word that the last of the line may become, with a newline. */
void command_complete(const struct client *client, const char *line, struct buf *words);

/* Ctrl-C: drops the draft, and prompts again. */
void command_interrupt(struct client *client);

/* Answers that `word` is no command, with the nearest one if it is near. */
void command_fail_unknown(struct client *client, const char *word);

/* `help`, which lists the table's own rows. */

/* Answers with the commands that can be used now. */
void help_list(struct client *client);

/* Answers with the help of a command, or of a group's members. False if there is no such one. */
bool help_about(struct client *client, const char *topic);

/* The handler of a GROUP row: it is reached only when no member was named. */
void help_group(struct request *request);

/* Slow work on behalf of a client. The client runs no other line until its job is done.
 *
 * Memory changes only once the disk has: a handler checks, and describes the change in a job;
 * `done` then makes it. So a write that fails has nothing to take back, and nobody ever sees what
 * a crash could lose. Disk jobs finish in the order in which they were submitted. */

struct client;
struct coach;
struct server;

/* A job goes through those of its first three hooks that it has, in this order. With none, it only
 * waits for the disk jobs before it. */
struct job_type {
    /* On the disk thread, after the writes of its batch. */
    bool (*read)(struct store *store, struct job *job);

    /* On a coach's thread. It is skipped, and so is `done`, if the client has left by then. */
    void (*think)(struct coach *coach, struct job *job);

    /* On the disk thread. The writes of a batch share a transaction, and fail together. */
    bool (*write)(struct store *store, struct job *job);

    /* On the loop, after success. It replies, or submits another job. `client` may be NULL. */
    void (*done)(struct server *server, struct job *job, struct client *client);

    /* On the loop, last, whatever `job->ok` says. */
    void (*release)(struct server *server, struct job *job);
};

/* The first member of each job's own struct. A job owns copies of its inputs. */
struct job {
    struct task task;
    const struct job_type *type;
    struct client *client; /* who waits for it, or NULL; leaving clears it. For the loop alone */
    struct queue *queue;   /* that it counts in, or NULL */
    struct rules rules; /* that it thinks about: those too large to solve have their own thread */
    enum { STAGE_READ, STAGE_THINK, STAGE_WRITE, STAGE_WAIT } stage;
    bool ok, changes;
    atomic_bool abandoned; /* the client has left, so thinking for it is wasted */
};

/* A zeroed struct that starts with a `struct job`. */
void *job_new(const struct job_type *type, size_t size);

/* A copy of a job that is done, as a job of another type: its next stage. */
void *job_continue(const struct job *job, const struct job_type *type, size_t size);

/* Takes the job over. If it fails, or the queue is full, the client gets the error.
 * `client` is NULL for the server's own work, which is never refused. */
void job_submit(struct server *server, struct client *client, struct job *job);

/* Frees memory to which jobs that are under way, or that wait in a queue, may still point. */
void job_free_later(struct server *server, void *memory);

/* For a handler that must know before it changes anything. If false, the client got the error. */
bool job_has_room(struct client *client);

/* The one way to wait. Whatever is stored in parts, such as a table or a tournament, has a queue.
 * Its steps, which are each about one part, go to the disk side by side. A change to the whole is
 * alone there. What cannot start at once waits in the queue, and starts in its turn. */
struct queue {
    struct task_list waiting;
    int steps, changes; /* under way */
    bool running;

    /* May be NULL. The last job under way has ended well, and none that waits has started yet. */
    void (*on_idle)(struct queue *queue);
};

enum access { AS_STEP, AS_CHANGE };

void queue_init(struct queue *queue, void (*on_idle)(struct queue *));

static inline bool queue_is_idle(const struct queue *queue)
{
    return queue->steps + queue->changes == 0;
}

/* As job_submit, for a job whose turn it is. */
void queue_submit(struct queue *queue, enum access access, struct server *server,
                  struct client *client, struct job *job);

/* Calls the job's `done` in its turn, which for `client` is later: it must not have come yet. */
void queue_wait(struct queue *queue, enum access access, struct server *server,
                struct client *client, struct job *job);

/* Whether it is the turn of a new job, or of that client's. `client` may be NULL. */
bool queue_admits(const struct queue *queue, enum access access, const struct client *client);

/* Holds back the queue's changes until the disk jobs now under way are done. */
void queue_hold(struct queue *queue, struct server *server);

void jobs_start(struct server *server);

/* Blocks until every job is finished, those that they lead to included. */
void jobs_drain(struct server *server);
void jobs_drain_disk(struct server *server);
void jobs_stop(struct server *server);

/* While the disk refuses writes, tries one, so that the server learns of its recovery. */
void jobs_probe_disk(struct server *server);

/* Opening a server with its features, its tick, and closing it. */

/* Opens the data and loads it. On failure: NULL, and the cause in `why`. */
struct server *server_open(struct event_base *loop, const struct config *config,
                           const struct feature *const *features, struct buf *why);

/* What the loop does several times a second. */
void server_tick(struct server *server);

/* After the loop: answers the requests that are being stored, then says goodbye to every client. */
void server_wind_down(struct server *server);
void server_close(struct server *server);

/* What can go wrong with any request. */

/* `about` is the struct suggestion that was made. */
extern const struct problem problem_unknown_command;

extern const struct problem problem_unknown_option, problem_repeated_option, problem_open_quote,
    problem_too_many_words, problem_line_too_long, problem_bad_encoding, problem_server_full,
    problem_address_full, problem_blocked;

/* Reading a request's words. A reader that returns false or NULL has answered with the error. */

/* The words from `first` on, with a space between them, valid to the end of the block. */
#define REQUEST_REST(request, first) WORDS_REST(&(request)->words, first)

/* The value of the option with that key, or `otherwise`. */
const char *request_option(const struct request *request, const char *key, const char *otherwise);

/* Answers with the command's usage. Returns false. */
bool request_misused(struct request *request);

/* Which of two lists of synonyms holds `word`: `*second` is true for the second. */
bool request_either(struct request *request, const char *word, const char *first_choices,
                    const char *second_choices, bool *second);

/* An option that is `on` or `off`, and off unless it is given. */
bool request_switch(struct request *request, const char *key, bool *on);

bool request_number(struct request *request, const char *word, int64_t min, int64_t max,
                    int64_t *number);

bool request_duration(struct request *request, const char *text, int64_t *duration);
bool request_rules(struct request *request, const char *word, struct rules *rules);

/* The same for all the words from `first` on, so that "yams classic" is yams-classic. */
bool request_spaced_rules(struct request *request, int first, struct rules *rules);

/* False if it is the request's turn. Otherwise it is run again then, from its checks on. Not for a
 * command that TAKES_TEXT. */
bool request_waits(struct request *request, struct queue *queue, enum access access);

/* The handler of a command that cornetctl runs itself, and that is here for its help. */
void request_needs_cornetctl(struct request *request);

/* Running a sweep while the server serves: a job for each slice. */

/* The start of the caller's own job. */
struct sweeping {
    struct job job;
    struct sweep *sweep;
    bool scrub; /* the journal is emptied at the end */

    /* On the loop, unless the disk fails, which the admin is then told. `admin` may be NULL. */
    void (*finished)(const struct sweeping *sweeping, struct client *admin);

    /* This module's. */
    size_t size;
    int slices;
    enum sweep_result result;
};

/* From the `done` of the job that made the marks, whose struct has that size: carries a copy of it
 * to the end of the sweep. */
void sweeping_follow(struct server *server, struct client *admin, const struct sweeping *marking,
                     size_t size);
