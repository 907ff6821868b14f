/* Tables in memory. change.h changes what is stored of one, croupier.h does what it does by itself,
 * and view.h is the only way to its games for anything that is shown. */
#pragma once

#include "base/clock.h"
#include "features/play/host.h"
#include "features/table/policy.h"

enum { TABLES_MAX = 10000, WATCHERS_MAX = 500, CLOCK_DEFAULT = 60, CLOCK_MAX = 600 };

/* With so many unfinished games of their own, a player gets no ranked game at a table. Each
 * walkover leaves one more, and bad ones could otherwise be kept off the boards without end. */
enum { OWN_GAMES_MAX = 3 };

enum table_state { TABLE_OPEN, TABLE_RUNNING, TABLE_ENDED };

/* Why a table ended without results. */
enum closure { CLOSED_NOT, CLOSED_EXPIRED, CLOSED_ADMIN, CLOSED_DESERTED };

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
    struct game_record game;  /* as of its last step; its id is 0 until it is dealt */
    struct grade *grade;      /* or NULL */
    struct bookmark bookmark; /* as it sat down, or asked for a rematch */
    int64_t late_until;       /* server_time: until then, a move was meant for another position */
    bool quitting;            /* typed `quit` before the start, and is to lose the seat */
    bool followed;            /* by its player, who has not left */
    bool storing;             /* a move of the house is on its way to the disk */
    bool missed;              /* has not logged in since the server started */
    bool rematch;             /* has asked for one */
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
    bool changing;   /* a change is on its way to the disk */
    bool dormant;    /* it was loaded, and nobody has come back */
    bool thinking;   /* it has a question for the coach, asked or in line */
    int holds;       /* jobs that point to it */

    enum closure closure;
    bool concluded; /* its end is stored */
    int rivalry_count;
    struct rivalry *rivalries;
    char next[HOST_ID_SIZE]; /* the rematch, or "" */

    enum shelf shelf;
    int64_t due; /* server_time: when the croupier looks at it next, or 0 */
    bool stirred, pairing;
    TAILQ_ENTRY(table) on_shelf, in_stirred, in_line;
    LIST_ENTRY(table) in_pairing;
    RB_ENTRY(table) by_due;
};

TAILQ_HEAD(table_list, table);

struct tables {
    /* For other features. */
    int count;       /* open or running */
    int watchers;    /* at any table */
    int64_t started; /* since the server did */

    /* Set by a feature above, or NULL: whether `listener` wants no invitation from `speaker`. */
    bool (*mutes)(const struct server *server, const struct account *listener,
                  const struct account *speaker);

    const struct host_kind *kind;
    void (*act)(struct table *table); /* the croupier */
    uint64_t last_serial;
    int shelved[SHELVES];
    struct table_list shelves[SHELVES];    /* the newest first */
    LIST_HEAD(, table) pairing[RULES_MAX]; /* the duels on offer to anyone */
    RB_HEAD(table_agenda, table) agenda;
    struct table_list stirred;  /* those with news to tell */
    struct table_list lines[2]; /* those that wait for a coach, indexed by coach_is_exact */
    int questions[2];           /* that each coach has */
    struct event *on_stirred, *on_backlog;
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

/* Has the croupier look at the table at that server_time, in place of any other. */
void table_schedule(struct table *table, int64_t due);

/* Has its visitors told of the latest version by the end of this turn of the loop. */
void table_stir(struct table *table);

/* Puts it in the list where it now belongs, as each refresh does. */
void table_shelve(struct table *table);

/* Something has changed: works out what follows from it, and raises the version. */
void table_refresh(struct table *table);

/* The same, and then lets the croupier act, who may remove the table unless it is held. */
void table_changed(struct table *table);

/* Gives the turn under way all its time again. */
void table_wind_clock(struct table *table);

/* Whether a change may be made now. If not, a disk job is under way that will settle it. */
bool table_is_settled(const struct table *table);

/* Whether, besides, no move is on its way to the disk. */
bool table_is_still(const struct table *table);

/* Whether a tournament keeps one of those who still have a game to play. */
bool table_is_claimed(const struct table *table);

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

/* Each gives the index of a seat, or -1: the account's; the game's; that of the host, who may start
 * the table, and is its first player, or before the start the first who is present. */
int table_seat_of(const struct table *table, const struct account *account);
int table_seat_of_game(const struct table *table, int64_t game);
int table_host(const struct table *table);

/* A player's game in progress, or NULL. */
struct open_game *seat_open_game(const struct seat *seat);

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
