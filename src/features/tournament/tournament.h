/* Tournaments and their entrants, in memory: the clock, the totals, and who may play what.
 * referee.h changes their state, and standings.h reports on them. */
#pragma once

#include "engine/request.h"
#include "features/play/host.h"
#include "features/tournament/record.h"
#include "games/coach.h"

/* What some of an entrant's finished games add up to. */
struct totals {
    int games, score;
    int ungraded;
    int64_t skill; /* of the graded ones, in ten-thousandths, so that equal play ties */
    int64_t last_at;
};

struct entry {
    struct entry_record record;
    struct tournament *tournament;
    struct account *account;
    struct totals live, frozen; /* all the games, and those from before the freeze */
    bool halted;                /* being removed: no further move */
    bool warned, told_time_up;
    const struct game_record *stopped; /* while the referee tells of a game that it cut short */
    TAILQ_ENTRY(entry) in_tournament;
    SLIST_ENTRY(entry) in_account;
};

struct tournament {
    struct host host;
    struct server *server;
    struct tournament_record record; /* its `elapsed` is as of `resumed_at` */
    int64_t resumed_at;              /* server_time */
    int64_t saved_at;                /* likewise: when the clock was last stored */
    bool changing;                   /* a change is on its way to the disk */
    bool halted;                     /* that change ends it: no further move */
    int size;
    TAILQ_HEAD(, entry) entries; /* in the order of joining */
    uint32_t *admitted;          /* players whom the admin has named: see admission.h */
    size_t admitted_count;
    TAILQ_ENTRY(tournament) link;
};

struct tournaments {
    TAILQ_HEAD(, tournament) all; /* the newest first */
    const struct host_kind *kind;
    bool grading, to_grade; /* a batch is under way; another may be waiting */
};

extern const struct feature tournament_feature;

static inline struct tournaments *tournaments_of(const struct server *server)
{
    return server_state(server, &tournament_feature);
}

struct tournament *tournaments_add(struct server *server, const struct tournament_record *record);

/* In any case; NULL if there is none. */
struct tournament *tournaments_find(const struct server *server, const char *id);

/* The same, but the client is told if there is none. */
struct tournament *request_tournament(struct request *request, const char *id);

/* Those who were not removed. */
int tournament_players(const struct tournament *tournament);

/* Time played, pauses apart. */
int64_t tournament_elapsed(const struct tournament *tournament);

/* Rounded up, for all or for one entrant; -1 without a time limit. `entry` may be NULL. */
int tournament_seconds_left(const struct tournament *tournament, const struct entry *entry);

struct entry *tournament_enter(struct tournament *tournament, struct account *account,
                               const struct entry_record *record);

/* Takes the account out of every tournament. */
void account_drop_entries(struct account *account);

/* The account's entry in that tournament, or NULL. */
struct entry *account_entry_in(const struct account *account, const char *id);

/* The entry that a game counts for. NULL if its player was removed or forgotten. */
struct entry *game_entry(struct players *players, const struct game_record *record);

/* The entry that the account has not left, in a tournament that has not ended. Or NULL. */
struct entry *account_entry(const struct account *account);

/* Makes it the first of its account's entries, the one that `standings` shows. */
void entry_favor(struct entry *entry);

/* The entrant's game in progress there, or NULL. */
struct open_game *entry_game(const struct entry *entry);

/* The attempt that counts. */
const struct totals *entry_result(const struct entry *entry);

/* Whether the entrant started a game, and was not removed. */
bool entry_is_present(const struct entry *entry);

bool entry_out_of_time(const struct entry *entry);

/* Whether there are games to finish, and time for them. */
bool entry_has_games_left(const struct entry *entry);

/* Adds a finished game, then later its skill. */
void entry_count_game(struct entry *entry, int score, int64_t ended_at);
void entry_count_skill(struct entry *entry, double skill, int64_t ended_at);

/* How far someone is in a tournament. */
struct progress {
    const struct tournament_record *tournament; /* NULL for none */
    int finished;                               /* games */
    int seconds_left;                           /* -1 without a time limit */
    bool games_left;
};

/* `entry` may be NULL. */
struct progress entry_progress(const struct entry *entry);
