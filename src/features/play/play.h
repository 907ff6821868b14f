/* Games in progress, and the midend, which says which of them may be played and seen. */
#pragma once

#include "features/board/board.h"

/* A game as it is stored: a plain value that can be copied into a job. */

enum { HOST_ID_SIZE = 5 };

/* What a player may ask to do with a game. */
enum deed { DEED_MOVE, DEED_RESIGN, DEED_REPLAY, DEED_STUDY /* a hint or a review */ };

struct game_record {
    int64_t id;
    int64_t started_at; /* a date; 0 if it was not kept */
    int64_t ended_at;   /* a date; 0 while it is played */
    int64_t stamp;      /* of its end, which gives the order: see server_stamp */
    struct owner owner;
    bool ranked;             /* its end goes on the boards */
    uint8_t hinted;          /* 0, or the move, from 1, before which a hint put it there instead */
    char host[HOST_ID_SIZE]; /* the id of what it counts for, or "" for a game of one's own */
    bool at_table;           /* that host is a table, and not a tournament */
    uint16_t number;         /* among its owner's games there, from 1 */
    int day;                 /* of a daily game, as date_day gives it; or 0 */
    struct game game;
};

/* The id of the game's host if it is of that kind, or NULL. */
static inline const char *record_tournament(const struct game_record *record)
{
    return record->host[0] != '\0' && !record->at_table ? record->host : NULL;
}

static inline const char *record_table(const struct game_record *record)
{
    return record->at_table ? record->host : NULL;
}

/* A number, above 0, that differs from one position to the next. */
static inline uint64_t record_position(const struct game_record *record)
{
    return (uint64_t)record->id * (MOVES_MAX + 1) + (uint64_t)record->game.move_count;
}

/* The game as it counts for the boards, if that was settled by a hint: resigned there. */
void record_as_hinted(const struct game_record *record, struct game *counted);

/* The game must be over, or hinted. */
struct ranked_game record_ranked(const struct game_record *record, int64_t stamp);

/* The state of the play feature. */

/* Since the server started. */
struct counters {
    int64_t started, finished, won, moves, points;
};

struct play {
    int64_t last_game_id;  /* never given again, even if its game is erased */
    struct command *moves; /* a row for each verb of each family */
    RB_HEAD(hosts, host) hosts;
    uint8_t *given[2]; /* a bit for each id: those of the latest hosts, and of those before */
    int given_count;   /* of the first */
    const struct host_kind *kinds[FEATURES_MAX + 1];
    struct counters by_rules[RULES_MAX];
};

extern const struct feature play_feature;

static inline struct play *play_of(const struct server *server)
{
    return server_state(server, &play_feature);
}

/* One's finished games: from the disk, or for a guest from memory. */

extern const struct command history_commands[];

/* An array of finished games, as `history` gives them. */
void history_rows_json(struct buf *out, const struct client *reader, const struct game_record *rows,
                       int count);

/* Finds the game that the request's one word names, or with no word the latest, and calls `then`
 * with it, which replies. If there is none, or a host forbids it, the client gets the error
 * instead. */
void history_recall(struct request *request, enum deed deed,
                    void (*then)(struct client *, const struct game_record *));

/* Games in progress. An account may have several: one of its own, and one for each host. Its moves
 * and `show` are about the current one; the others are set aside. */

struct open_game {
    struct open_game *next; /* of the same account */
    struct account *account;
    struct host *host; /* NULL for a game of one's own */
    bool begun;        /* its start is stored: until then, nobody finds it */
    bool pending;      /* a step is on its way to the disk: no other may be made */
    struct game_record record;
};

/* Adds a game that has not begun to the account's. */
struct open_game *open_game_new(struct account *account, struct host *host,
                                const struct game_record *record);
void open_game_free(struct open_game *game);

/* Each gives NULL if there is none. For a `host` of NULL, the account's own game. */
struct open_game *account_game_at(const struct account *account, const struct host *host);
struct open_game *account_game_by_id(const struct account *account, int64_t id);

/* The current game, or NULL. */
static inline const struct game_record *account_game(const struct account *account)
{
    return account->current != NULL ? &account->current->record : NULL;
}

static inline const struct game_record *reader_game(const struct reader *reader)
{
    return reader->client != NULL ? account_game(reader->client->account) : NULL;
}

/* The midend stands between the commands and the hosts, which are whatever games are played for: a
 * tournament or a table. A host states facts, and the midend compares them. So it alone knows which
 * game an account may play now and what may be seen of it, and no host asks about another. */

/* How pressing a host is for an account, the least first. */
enum priority {
    PRIORITY_HOMEWORK, /* it can wait for days, and makes way for any game that is named */
    PRIORITY_LOBBY,
    PRIORITY_RESULTS, /* a table that has ended */
    PRIORITY_ROOM,    /* a lesson that asks for no game now */
    PRIORITY_TABLE,
    PRIORITY_CUP,    /* that has seated it at its table */
    PRIORITY_LESSON, /* games are owed to it, and all else waits */
    PRIORITIES
};

/* The first member of a tournament or a table. Hosts share one space of ids. */
struct host {
    RB_ENTRY(host) link;
    const struct host_kind *kind;
    char id[HOST_ID_SIZE];
    enum priority priority; /* of its games */
    struct queue queue;
};

/* What its hosts say of an account. */
struct ties {
    struct host *hosts[PRIORITIES]; /* each may be NULL */
    bool on_call;                   /* a host may seat it at any time, so it takes no other seat */
    bool score_hidden;              /* others must not be told how its current game stands */
    bool game_hidden;               /* nor even that it has one, or owes one */
};

/* What `play` was asked for. */
struct wish {
    struct request *request;
    struct rules rules; /* the last played, unless `named` */
    bool named;
    const char *host; /* or NULL */
    const char *deal; /* NULL unless it is for practice; then "" if the draws are left to chance */
};

/* Where hosts add to a reply: the last three in JSON, the others on a page. */
enum spot {
    ABOVE_GAME,
    BELOW_GAME,
    GAME_OVER,
    AFTER_GAME,
    WITHOUT_GAME,
    AFTER_LOGIN,
    IN_HISTORY,
    HISTORY_FIELDS,
    GAME_FIELDS,
    PLAYER_FIELDS
};

struct remark {
    enum spot spot;
    const struct game_record *record; /* if it is about a game */
    struct page *page;
    struct buf *out;
};

/* A kind needs only the hooks that its hosts can meet. */
struct host_kind {
    /* Adds its facts about the account. It is asked often, and must be quick. */
    void (*tie)(const struct account *account, struct ties *ties);

    /* True if it has answered `play`, by midend_deal or with a refusal. */
    bool (*deal)(const struct wish *wish);

    /* Why the client may not do that now. It is asked about the moves of its own games, and about
     * a hint, review or replay of any. */
    const struct problem *(*refuses)(const struct client *client, const struct game_record *record,
                                     enum deed deed);

    /* The game as its own player may see it now: NULL for all of it, or a copy in `space`. */
    const struct game *(*conceal)(const struct server *server, const struct game_record *record,
                                  struct game *space);

    /* What follows a step, once it is stored and applied, and before it is answered. */
    void (*stepped)(struct host *host, struct account *account, const struct game_record *record);

    /* Answer `join` and `leave`. The first has no id if it is offered: true if the kind has
     * something of that priority for the client, and has answered. */
    void (*join)(struct request *request, struct host *host);
    bool (*offer)(struct request *request, enum priority priority);
    void (*leave)(struct request *request, struct host *host);

    /* Adds to a reply to the client. True if that takes the place of the usual advice. */
    bool (*describe)(const struct client *client, const struct remark *remark);
};

/* From a feature's `open`. The highest feature's is asked first. */
void hosts_add_kind(struct server *server, const struct host_kind *kind);

/* Draws an id that no host has, nor any of the last IDS_REMEMBERED. Whoever stores the host stores
 * that too. */
enum { IDS_REMEMBERED = 250000 };
void hosts_make_id(const struct server *server, char id[HOST_ID_SIZE]);
void hosts_remember_id(const struct server *server, const char *id);
bool store_give_id(struct store *store, const char *id);
bool store_each_given_id(struct store *store, void (*visit)(const struct server *, const char *),
                         const struct server *server);

/* Gives a host, whose other fields are set, that id. False if it is taken. */
bool hosts_add(struct server *server, struct host *host, const char *id);

/* Frees it, once the disk jobs now under way are done, and those that wait in its queue. */
void hosts_remove(struct server *server, struct host *host);

/* In any case; NULL if there is none. */
struct host *hosts_find(const struct server *server, const char *id);

struct ties midend_ties(const struct server *server, const struct account *account);

/* Whether the account owes a lesson games, so that it must keep away from other hosts. */
bool midend_is_taken(const struct server *server, const struct account *account);

/* Whether it has a reason to stay connected in silence. */
bool midend_is_awaited(const struct server *server, const struct account *account);

/* A host calls this when its facts about the account may have changed. */
void midend_retie(struct server *server, struct account *account);

const struct problem *midend_refuses(const struct client *client, const struct game_record *record,
                                     enum deed deed);
const struct game *midend_conceal(const struct server *server, const struct game_record *record,
                                  struct game *space);

/* Has the hosts add to a reply. True if one has given its own advice. */
bool midend_say(struct page *page, enum spot spot, const struct game_record *record);
void midend_json(struct buf *out, const struct client *client, enum spot spot,
                 const struct game_record *record);

/* Starts a game of the client's own, unless another is in the way. */
void midend_deal_own(struct client *client, const struct game_record *next);

/* Answers `play` with the client's game at the host if there is one, or else starts `next`. */
void midend_deal(struct request *request, struct host *host, const struct game_record *next);

/* The commands that make a move: each family's verbs, and `resign`. */

/* A row for each verb of each family, to be freed. */
struct command *moves_new_commands(void);

extern const struct command resign_commands[];

/* An obstacle, for the row of a command about the current game. */
const struct problem *needs_game(const struct client *client, const struct command *command);

/* What can go wrong with a game of any family. */

/* `about` is the struct rules. */
extern const struct problem problem_bad_deal;

extern const struct problem problem_no_game, problem_other_game, problem_game_in_progress,
    problem_game_aside, problem_move_pending, problem_no_finished_game, problem_no_such_game,
    problem_no_such_host, problem_not_awaited, problem_nothing_to_leave;

/* `word` is its rule set. */
extern const struct problem problem_own_game_aside;

/* Stored games. A game's row is written when it starts and when it ends. In between, its moves are
 * appended to the move log. */

enum { HISTORY_GAMES = 20 };

/* Writes the row whole. For a game in progress, only before any of its moves is logged; for a
 * finished one only once, as it adds to its player's count. */
bool store_put_game(struct store *store, const struct game_record *record);

/* Records the latest move of the game, and its result if that move ended it. */
bool store_put_move(struct store *store, const struct game_record *record);

/* Records a first hint. The column `counted` gets the moves as they count, resignation included. */
bool store_put_hint(struct store *store, const struct game_record *record);

/* Of an account's games in progress, the current one is the one that is not set aside. */
bool store_set_aside(struct store *store, int64_t id, bool aside);

/* Folds old logged moves into their games' rows, and drops them. It is cheap when there is nothing
 * to do, unless `all`, and makes its own transaction. A failure loses nothing. */
void store_prune_log(struct store *store, bool all);

/* The highest id that was ever stored. */
bool store_last_game_id(struct store *store, int64_t *id);

/* Those of players, oldest first. A visitor returns false for a row that contradicts the others. */
bool store_each_open_game(struct store *store,
                          bool (*visit)(void *, const struct game_record *, bool aside),
                          void *context);

/* The owner's finished game `id`, or the latest for 0. `record->id` is 0 if there is none. */
bool store_get_game(struct store *store, struct owner owner, int64_t id,
                    struct game_record *record);

/* The owner's latest games that ended before that stamp, newest first; and one more, if any. */
bool store_history(struct store *store, struct owner owner, int64_t before,
                   struct game_record records[HISTORY_GAMES + 1], int *count);

/* A stage of a sweep, after games were deleted: folds all that the log holds by then, which drops
 * their moves. */
enum sweep_result store_empty_log(struct store *store, int64_t *last);

extern const struct sweep_stage games_erasure[];

/* For other features' queries: reads these columns, and plays the moves again. False if they make
 * no game. */
#define GAME_COLUMNS                                                                               \
    "id, player, bot, rules, seed, deal, moves, ranked, ended_at, tournament, number, at_table, stamp, counted, day, started_at"
enum { GAME_COLUMN_COUNT = 16 };
struct sqlite3_stmt;
bool store_read_game(struct sqlite3_stmt *row, struct game_record *record);

/* All the rows, which must be finished games. Unless `skills` is NULL, their next column is that.
 */
bool store_read_games(struct store *store, struct sqlite3_stmt *rows, struct game_record *records,
                      double *skills, int *count);
bool store_put_grade(struct store *store, int64_t game, double skill);

/* As store_read_game, for a game that must be over as it counts: a hinted one is resigned at its
 * hint. */
bool store_read_counted_game(struct sqlite3_stmt *row, struct game_record *record);

/* The reply `game`, whatever the family. */

struct reply_game {
    enum occasion occasion;
    const struct game_record *record;
    struct top_row standing; /* on the `total` board, after a ranked game's last move */
    bool aside;              /* it is not the current game */
    int players;             /* on that board */
};

extern const struct reply_kind reply_game;

/* How a game stands or ended, in a word or two. */
const char *game_status_text(const struct page *page, const struct position *position);

/* The field `status`, and what says that it is not the player who resigned. */
void game_status_json(struct buf *out, const struct position *position);

/* The fields of a game that depend on no reader. `seen` is its game, or a copy that hides
 * something. */
void game_fields_json(struct buf *out, const struct game_record *record, const struct game *seen);

/* The field `ranked`; and `counted`, the score with which a hint put it on the boards. */
void game_ranked_json(struct buf *out, const struct game_record *record);

/* The field `moves`. */
void game_moves_json(struct buf *out, const struct game *game);

/* The rules, as `rules` explains them and `check` applies them. */

struct reply_rules {
    bool detail; /* about `rules`; else the list */
    struct rules rules;
    bool playing; /* the reader has a game in progress */
};

struct reply_check {
    struct position position; /* its state holds the result */
};

extern const struct reply_kind reply_rules, reply_check;

/* Fills `check` from the command's words, the first of which named `rules`. A problem is about
 * `&check->position`, or is problem_usage. */
const struct problem *check_read(struct reply_check *check, struct rules rules,
                                 const struct words *words);

/* A step starts a game or plays a move, for its player or for anyone else. It is tried on a copy,
 * and the copy takes the game's place once it is stored: if that fails, it never happened. A game
 * has one step at most under way, whoever made it.
 *
 * A step is either submitted alone, or carried by another job, whose hooks then call the last three
 * functions. */

/* The games that make way when another becomes current. */
struct asides {
    int count;
    int64_t *ids;
};

struct step {
    struct open_game *game; /* for the loop alone; NULL once the step is applied */
    bool new_rules;         /* the account played another rule set last */
    bool ranks;             /* the step ends a player's ranked game */
    struct asides asides;
    struct game_record next;
};

/* Gives a game that is over its date and its stamp. */
void record_end(struct game_record *record, struct server *server);

/* Starts the game of `record`, which gets its id and owner here, and makes it current. */
void step_start(struct step *step, struct server *server, struct account *account,
                struct host *host, const struct game_record *record);

/* Why the move is illegal or must wait, in which case there is no step. The problem is about the
 * game's position. The host is not asked. */
const struct problem *step_move(struct step *step, struct server *server, struct open_game *game,
                                struct move move);

/* Answers `client`, which may be NULL, with the game: at once for a guest, else once it is stored.
 * If the game has a host, it must be the turn of a step in its queue. */
void step_submit(struct step *step, struct server *server, struct client *client);

bool step_write(struct store *store, const struct step *step);
void step_apply(struct step *step, struct server *server, struct client *client);
void step_release(struct step *step);

/* Makes a game that was set aside the current one, and shows it to `client`, whose it is. */
void step_take_up(struct client *client, const struct open_game *game);
