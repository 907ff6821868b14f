/* Tables: several players, each with an ordinary game, and a policy of turns. */
#pragma once

#include "features/play/play.h"

/* What is stored of a table, as plain values that can be copied into a job. Whose turn it is never
 * is: it follows from the games. */

/* Who sits: a person, a player's bot, or the house at one of its levels. */
struct party {
    uint32_t player; /* 0 for the house */
    uint8_t variant; /* 1 for a bot; the house's level */
};

static inline struct party party_of(struct owner owner)
{
    return (struct party){owner.player, owner.bot};
}

static inline struct owner party_owner(struct party party)
{
    return (struct owner){party.player, party.player != 0 && party.variant != 0};
}

static inline bool party_same(struct party a, struct party b)
{
    return a.player == b.player && a.variant == b.variant;
}

/* A choice that is left to chance. */
#define CHOICE_DRAWN "?"

struct seat_record {
    int place; /* rises along the table, and never changes */
    struct party party;
    bool gone;                    /* has left since the start */
    char choice[TABLE_DEAL_SIZE]; /* in a swap: the rival's deal, or "" until it is chosen */
    int64_t game;                 /* 0 until the games are dealt, all at once */

    /* Bit N if the clock played move N, of 40 at most at a table; bit 0 if it chose a deal. */
    uint64_t clocked;
};

struct table_record {
    char id[HOST_ID_SIZE];
    struct rules rules;
    enum table_style style;
    int size;
    int clock;                /* seconds a turn */
    bool running;             /* it has started */
    bool pairs;               /* a duel with whoever asks for the same game */
    bool private;             /* only its id leads to it */
    struct party invited;     /* the only one who may sit down, unless its `player` is 0 */
    char owner[HOST_ID_SIZE]; /* the host that opened it, or "" */
    int number;               /* among that one's tables */
    int count;
    struct seat_record seats[TABLE_SEATS_MAX]; /* in playing order */
};

static inline bool record_is_forsaken(const struct table_record *record)
{
    for (int i = 0; i < record->count; i++)
        if (!record->seats[i].gone)
            return false;
    return true;
}

/* How two parties have fared against each other, at all their tables. */
struct rivalry {
    struct party parties[2];
    int wins[2], draws;
    int day, that_day; /* the latest day on which they met, and their tables then */
};

enum { RIVALRIES_MAX = TABLE_SEATS_MAX * (TABLE_SEATS_MAX - 1) / 2 };

/* Whose turn it is and who has won, from the games alone. Nothing here has a state. */

struct turn_order {
    int closed;       /* the rounds that are over for all who still play */
    unsigned awaited; /* a bit for each seat that may move; none once every game is over */
};

struct turn_order policy_order(enum table_style style, const struct game_record *const *games,
                               int count);

/* The seats that have not resigned. If the last ones did so at once, it is those who held out
 * longest, so that there always is one. */
unsigned policy_stayers(const struct game_record *const *games, int count);

/* From 1. Equal results share a rank, and the stayers are above all others. */
void policy_rank(const struct game_record *const *games, int count, int *ranks);

/* What one table adds to the rivalries of those at it, and how many they are. A level of the house
 * counts once, by its best seat. */
int policy_rivalries(const struct table_record *table, const int *ranks,
                     struct rivalry rivalries[RIVALRIES_MAX]);

/* Tables in memory. change.c changes what is stored of one, advance.c does what it does by itself,
 * and view.c is the only way to its games for anything that is shown. */

#define OPEN_TIME (15 * MINUTE)  /* for which a table waits for its players */
#define ALONE_TIME (20 * SECOND) /* after which the house is offered */

enum { TABLES_MAX = 10000, WATCHERS_MAX = 500, CLOCK_DEFAULT = 60, CLOCK_MAX = 600 };

/* With so many unfinished games of their own, a player gets no ranked game at a table. Each
 * walkover leaves one more, and bad ones could otherwise be kept off the boards without end. */
enum { OWN_GAMES_MAX = 3 };

enum table_state { TABLE_OPEN, TABLE_RUNNING, TABLE_ENDED };

/* Why a table ended without results. */
enum closure { CLOSED_NOT, CLOSED_EXPIRED, CLOSED_ADMIN, CLOSED_DESERTED, CLOSED_DECLINED };

/* What the coach says of a finished game. */
struct grade {
    double skill, luck;
    struct mistake costliest;
};

/* How far an account's current game has come; zero if it has none. */
struct bookmark {
    int64_t game;
    int moves;
};

struct seat {
    struct table *table;
    struct account *account; /* NULL for the house */
    LIST_ENTRY(seat) in_account;
    struct game_record game;         /* as of its last step; its id is 0 until it is dealt */
    int rating_before, rating_after; /* 0 unless the table has ended, and was rated for it */
    struct grade *grade;             /* or NULL */
    struct bookmark bookmark;        /* as it sat down, or asked for a rematch */
    int64_t late_until; /* server_time: until then, a move was meant for another position */
    bool signed_off;    /* typed `quit`, and has not come back */
    bool quitting;      /* typed `quit` before the start, and is to lose the seat */
    bool followed;      /* by its player, who has not left */
    bool missed;        /* has not logged in since the server started */
    bool rematch;       /* has asked for one */
};

/* Which list a table is in. Only the admin is shown the hidden ones. */
enum shelf { SHELF_JOINABLE, SHELF_WATCHABLE, SHELF_HIDDEN, SHELF_UNLISTED, SHELVES };

struct table {
    struct host host;
    struct server *server;
    uint64_t serial; /* unlike an id, never used again */
    struct table_record record;
    struct seat *seats[TABLE_SEATS_MAX]; /* as in the record */
    TAILQ_HEAD(, visitor) visitors;      /* who sit or watch, and are told */
    int watchers;

    /* table_refresh works these out. */
    enum table_state state;
    struct turn_order order;
    bool adjourned;
    int turn;                  /* rises whenever the clock starts again */
    int turn_key;              /* what the turn depends on */
    int64_t deadline;          /* server_time: of the turn, or else of the table itself */
    bool warned;               /* in this turn */
    const struct seat *opener; /* whose own move opened this turn, or NULL; never followed */

    int64_t version; /* 0 until the table is stored: nobody finds it */
    bool dormant;    /* it was loaded, and nobody has come back */
    bool thinking;   /* it has a question for the coach, asked or in line */
    enum closure closure;
    bool announced; /* in the lobby */
    bool concluded; /* its end is stored */
    int rivalry_count;
    struct rivalry *rivalries;
    char next[HOST_ID_SIZE]; /* the rematch, or "" */

    enum shelf shelf;
    int64_t due; /* server_time: when it next advances, or 0 */
    bool untold, pairing;
    TAILQ_ENTRY(table) on_shelf, in_untold, in_line;
    TAILQ_ENTRY(table) in_pairing;
    RB_ENTRY(table) by_due;
};

TAILQ_HEAD(table_list, table);

/* What a table tells its owner, in the transaction that ends it. */
struct table_result {
    const struct table_record *record;
    bool closed;              /* without results */
    const int *ranks;         /* otherwise */
    const struct game *games; /* as they stood then; of no use unless they were dealt */
};

/* The feature above whose hosts open tables. */
struct table_owner {
    enum owner_state {
        OWNER_RUNNING,
        OWNER_PAUSED,
        OWNER_GONE
    } (*state)(const struct table *table);
    bool (*has_lost)(const struct table *table,
                     const struct account *account); /* who then leaves */
    void (*seed)(const struct table *table, int place, uint8_t seed[SEED_BYTES]);
    bool (*write)(struct store *store, const struct table_result *result);
    void (*ended)(struct server *server, const struct table_result *result);
};

struct tables {
    /* For other features. */
    int count;       /* open or running */
    int watchers;    /* at any table */
    int64_t started; /* since the server did */

    /* Set by a feature above, or NULL: whether `listener` wants no invitation from `speaker`. */
    bool (*mutes)(const struct server *server, const struct account *listener,
                  const struct account *speaker);

    const struct table_owner *owner;

    const struct host_kind *kind;
    void (*on_idle)(struct queue *queue); /* has the table advance */
    uint64_t last_serial;
    int64_t first_version; /* of those that were loaded */
    int shelved[SHELVES];
    struct table_list shelves[SHELVES]; /* the newest first */
    struct table_list pairing;          /* the duels on offer to anyone, the oldest first */
    RB_HEAD(table_agenda, table) agenda;
    struct table_list untold;   /* those with news to tell */
    struct table_list lines[2]; /* those that wait for a coach, indexed by coach_is_exact */
    int questions[2];           /* that each coach has */
    struct event *on_untold, *on_backlog;
};

extern const struct feature table_feature;
extern const struct host_kind table_hosting;

static inline struct tables *tables_of(const struct server *server)
{
    return server_state(server, &table_feature);
}

/* A table with the record's settings, and no seat yet. NULL if its id is taken. */
struct table *tables_add(struct server *server, const struct table_record *record);

/* It must have no visitor. */
void tables_remove(struct table *table);

/* In any case; NULL if there is none. */
struct table *tables_find(const struct server *server, const char *id);

/* Puts an open duel for anyone in `pairing`, as each refresh does; and takes it out. */
void table_offer(struct table *table);
void table_withdraw(struct table *table);

/* The table that is due first, or NULL. */
struct table *tables_first_due(struct tables *tables);

/* Has the table advance at that server_time, in place of any other. */
void table_schedule(struct table *table, int64_t due);

/* Has its visitors told of the latest version by the end of this turn of the loop. */
void table_notify(struct table *table);

/* Puts it in the list where it now belongs, as each refresh does. */
void table_shelve(struct table *table);

/* Something has changed: works out what follows from it, and raises the version. */
void table_refresh(struct table *table);

/* Gives the turn under way all its time again. */
void table_wind_clock(struct table *table);

/* Whether nothing of it is on its way to the disk, so that it may change. */
static inline bool table_is_idle(const struct table *table)
{
    return queue_is_idle(&table->host.queue);
}

/* Whether a lesson keeps one of those who still have a game to play, or its owner has it wait. */
bool table_is_held_up(const struct table *table);

/* Of a table that has ended with results. */
void table_ranks(const struct table *table, int ranks[TABLE_SEATS_MAX]);

static inline bool table_is_dealt(const struct table *table)
{
    return table->record.count > 0 && table->record.seats[0].game != 0;
}

static inline bool table_awaits(const struct table *table, int seat)
{
    return table->order.awaited & 1U << seat;
}

static inline bool table_clock_runs(const struct table *table)
{
    return table->state == TABLE_RUNNING && !table->adjourned && !table->dormant;
}

/* Whether the clock made the seat's latest move, or choice: the next time, it puts the player out.
 */
static inline bool table_has_struck(const struct table *table, int seat)
{
    return table->record.seats[seat].clocked >> table->seats[seat]->game.game.move_count & 1;
}

/* The seats of the players who are connected, and have not left. */
unsigned table_present(const struct table *table);

/* Each gives the index of a seat, or -1: the account's; the game's; that of the leader, who may
 * start the table, and is its first player, or before the start the first who is present. */
int table_seat_of(const struct table *table, const struct account *account);
int table_seat_of_game(const struct table *table, int64_t game);
int table_leader(const struct table *table);

/* A player's game in progress, or NULL. */
struct open_game *seat_open_game(const struct seat *seat);

/* A player's: as the table left it, or else as it is. */
int seat_rating(const struct seat *seat);

static inline bool seat_has_finished(const struct seat *seat)
{
    return seat->game.id != 0 && game_is_over(&seat->game.game);
}

/* Whether it has a ranked game to finish, which its player keeps if the table ends first. */
static inline bool seat_keeps_game(const struct seat *seat)
{
    return seat->game.ranked && !seat_has_finished(seat);
}

/* Notes where the player is in their current game; and tells whether they have played on since, or
 * taken up another. */
void seat_bookmark(struct seat *seat);
bool seat_is_busy(const struct seat *seat);

/* The player's position has changed under their hand: a move that comes at once is refused. */
void seat_startle(struct seat *seat);

/* Valid to the end of the block. The house's has brackets, which no player's may. */
const char *seat_name(const struct table *table, int seat, enum lang lang, char space[WHO_SIZE]);
#define SEAT_NAME(table, seat, lang) seat_name(table, seat, lang, (char[WHO_SIZE]){0})

/* The account that a duel is for. NULL if there is none, or none any more. */
struct account *table_invitee(const struct table *table);

const char *table_state_name(enum table_state state);

/* Tables from outside: the list, watching one, and the admin's commands. */

struct reply_tables {
    const struct tables *tables;
};

extern const struct reply_kind reply_tables;

extern const struct command table_list_commands[], table_admin_commands[];

/* What can go wrong at a table. */

/* `word` is a table's id. */
extern const struct problem problem_table_reserved, problem_table_started, problem_table_ended,
    problem_table_not_started;

/* `word` is a rule set's id. */
extern const struct problem problem_too_few_players;

/* `about` is the struct rules. */
extern const struct problem problem_bad_style;

extern const struct problem problem_no_such_table, problem_no_table, problem_no_seat,
    problem_not_your_turn, problem_adjourned, problem_in_tournament, problem_bad_seats,
    problem_bad_clock, problem_table_just_ended, problem_nothing_to_choose,
    problem_no_hint_at_table, problem_table_goes_on;

/* An account's ties to tables. It follows one at most, from a seat or as a watcher, and goes on
 * following it after its end. For a feature above:
 *
 *   account_table        the table that an account sits at or watches
 *   VISITORS_FOREACH     those who sit at a table or watch it
 *   midend_is_taken          whether a tournament keeps an account (struct host_kind)
 *   tables_of(server)    the counts, and the hook `mutes` (table.h)
 */

enum { INVITATIONS_KEPT = 4 };

/* Enough of a view to say what is new in a later one. It has no padding, and is compared whole. */
struct snapshot {
    int32_t turn; /* 0 if nothing was seen yet */
    uint8_t state, count;
    bool dealt, adjourned, warned, graded, followed;
    uint8_t awaited, here, rematch; /* a bit for each seat */
    uint8_t progress[TABLE_SEATS_MAX], status[TABLE_SEATS_MAX], clocked[TABLE_SEATS_MAX];
};

struct invitation {
    char id[HOST_ID_SIZE];
    uint64_t serial; /* of the table */
    struct owner from;
};

struct visitor {
    struct account *account; /* whose `client` may be NULL, if it sits */
    struct table *table;     /* or NULL */
    struct seat *seat;       /* there; NULL for a watcher */
    TAILQ_ENTRY(visitor) link;
    LIST_HEAD(, seat) seats; /* all that are its own, at the tables that it has left too */
    struct table *joining;   /* where a change that gives it a seat is on its way to the disk */

    int64_t told; /* the version of its last event */
    struct snapshot snapshot;

    struct invitation invitations[INVITATIONS_KEPT]; /* received, the newest first */
    int64_t invites_until; /* server_time: when those that it sent are all paid for */
};

#define VISITORS_FOREACH(visitor, table)                                                           \
    for (struct visitor *visitor = TAILQ_FIRST(&(table)->visitors); visitor != NULL;               \
         visitor = TAILQ_NEXT(visitor, link))

/* Makes one if the account has none. */
struct visitor *account_visitor(struct account *account);

/* The table that it sits at or watches, or NULL. */
static inline struct table *account_table(const struct account *account)
{
    return account->visitor != NULL ? account->visitor->table : NULL;
}

/* Its seat there, or NULL. */
static inline struct seat *account_seat(const struct account *account)
{
    return account->visitor != NULL ? account->visitor->seat : NULL;
}

/* Whether it has a game to play at a table, now or once that starts. */
bool account_is_held(const struct account *account);

/* Follows `table` in place of any other; as a watcher, if `seat` is NULL. */
void visitor_follow(struct visitor *visitor, struct table *table, struct seat *seat);
void visitor_unfollow(struct visitor *visitor);

/* Gives the table this record, and the seats that it has. Whoever gets a seat follows the table,
 * unless held by another; whoever loses one, or is gone, no longer does. */
void table_adopt(struct table *table, const struct table_record *record);

/* Forgets the wish for a rematch of whoever has gone away, or turned to another game. */
void table_lapse_rematch(struct table *table);

/* Sends its visitors away, and removes it. */
void table_dissolve(struct table *table);

/* What a viewer may see of a table. Whatever shows one of its games, to anybody and in any form,
 * has it from table_show. */

/* A seat's game as its own player, or anyone else, may see it now. It may be put in `space`. */
const struct game *table_show(const struct table *table, int seat, bool own, struct game *space);

/* A table at one moment. It serves any number of viewers in turn, and keeps what they share. */
struct view {
    const struct table *table;
    int you;                                   /* the viewer's seat, or -1 */
    bool graded;                               /* every seat has its grade */
    int ranks[TABLE_SEATS_MAX];                /* 0 without results */
    const struct game *games[TABLE_SEATS_MAX]; /* as that viewer sees them; NULL until dealt */

    struct game spaces[TABLE_SEATS_MAX], own_space;
    const struct game *shared[TABLE_SEATS_MAX];
    struct rendering {
        struct buf text; /* the seats as a watcher sees them, then what follows them */
        size_t starts[TABLE_SEATS_MAX + 1];
    } renderings[2]; /* by language */
};

/* A watcher's, until view_take. */
void view_open(struct view *view, const struct table *table);

/* Makes it that of whoever has `seat`, which is NULL for a watcher. */
void view_take(struct view *view, const struct seat *seat);
void view_close(struct view *view);

/* Rounded up; -1 when no clock runs. */
int view_seconds_left(const struct table *table);

/* Whether the seat's player is connected, and has not left. The house always is. */
bool view_is_here(const struct table *table, int seat);

/* Whether its player has got up, which is more than a dropped link. */
bool view_has_left(const struct table *table, int seat);

/* How many turns the clock has played for the seat; and whether its next puts the player out. */
int view_clock_turns(const struct table *table, int seat);
bool view_is_warned(const struct table *table, int seat);

/* The seat that stands for one side of a rivalry, or -1 if its player was forgotten. */
int view_seat_of_party(const struct view *view, struct party party);

struct snapshot view_snapshot(const struct view *view);

/* The fields of the reply and of the event `table`. */
void view_json(struct buf *out, const struct reader *reader, struct view *view);

/* The reply `table`, and the event, which news.c holds. */

enum table_occasion { TABLE_SHOWN, TABLE_LEFT, TABLE_REMATCH_ASKED };

struct reply_table {
    struct view *view;
    enum table_occasion occasion;
};

extern const struct reply_kind reply_table;

/* Answers `client`, which may be NULL, with its view of the table, once that is settled. */
void table_answer(struct client *client, struct table *table, enum table_occasion occasion);

/* Tells the visitors of the tables whose news came before `stop`, or of all if it is NULL.
 * Nothing is queued: whoever can hear is told of the latest version, and in text only of what is
 * new to them. */
void news_tell_until(struct server *server, const struct table *stop);

/* A row of `tables`. */
void table_row_json(struct buf *out, const struct table *table);

/* Counts one more call for players against the account's rate, unless it is over. */
bool visitor_may_call(struct server *server, struct account *account);

/* For an owner: opens a table that has started, with the seats and, if it is free, the id of
 * `record`. None of its players may be held by another, or on the way to one. */
struct table *tables_open_for(struct server *server, const struct table_record *record);

/* What the table's owner says of it may have changed. */
void table_recheck(struct table *table);

static inline bool table_is_owned(const struct table *table)
{
    return table->record.owner[0] != '\0';
}

static inline enum owner_state table_owner_state(const struct table *table)
{
    return table_is_owned(table) ? tables_of(table->server)->owner->state(table) : OWNER_RUNNING;
}
