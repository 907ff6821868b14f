/* Tournaments and their entrants, in memory: the clock, the totals, and who may play what.
 * referee.h changes their state, and standings.h reports on them. */
#pragma once

#include "features/player/player.h"
#include "features/tournament/queries.h"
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
    struct seat *seat;
    struct totals live, frozen; /* all the games, and those from before the freeze */
    bool halted;                /* being removed: no further move */
    bool warned, told_time_up;
    TAILQ_ENTRY(entry) in_tournament;
    SLIST_ENTRY(entry) in_seat;
};

struct tournament {
    struct tournament_record record; /* its `elapsed` is as of `resumed_at` */
    int64_t resumed_at;              /* steady clock */
    int64_t saved_at;                /* likewise: when the clock was last stored */
    bool changing;                   /* a change is on its way to the disk */
    bool halted;                     /* that change ends it: no further move */
    int size;
    TAILQ_HEAD(, entry) entries; /* in the order of joining */
    TAILQ_ENTRY(tournament) link;
};
TAILQ_HEAD(tournaments, tournament);

struct tournament *tournaments_add(struct tournaments *all, const struct tournament_record *record);

/* In any case; NULL if there is none. */
struct tournament *tournaments_find(const struct tournaments *all, const char *id);

/* Their entrants must be gone. */
void tournaments_free(struct tournaments *all);

/* Whether one forbids hints, reviews and replays of that family of games now. */
bool tournaments_close_coach(const struct tournaments *all, enum family family);

/* Time played, pauses apart. */
int64_t tournament_elapsed(const struct tournament *tournament);

/* Rounded up, for all or for one entrant; -1 without a time limit. `entry` may be NULL. */
int tournament_seconds_left(const struct tournament *tournament, const struct entry *entry);

struct entry *tournament_enter(struct tournament *tournament, struct seat *seat,
                               const struct entry_record *record);

/* Takes the seat out of every tournament. */
void seat_drop_entries(struct seat *seat);

/* The seat's entry in that tournament, or NULL. */
struct entry *seat_entry_in(const struct seat *seat, const char *id);

/* The entry that a game counts for. NULL if its player was removed or forgotten. */
struct entry *match_entry(struct players *players, const struct match *match);

/* Where the seat sits now: in a tournament that has not ended. Or NULL. */
struct entry *seat_entry(const struct seat *seat);

/* Makes it the first of its seat's entries, the one that `standings` shows. */
void entry_favor(struct entry *entry);

/* The entrant's tournament game in progress, or NULL. */
struct match *entry_match(const struct entry *entry);

bool entry_out_of_time(const struct entry *entry);

/* Whether there are games to finish, and time for them. */
bool entry_has_games_left(const struct entry *entry);

/* Adds a finished game, then later its skill. */
void entry_count_game(struct entry *entry, int score, int64_t ended_at);
void entry_count_skill(struct entry *entry, double skill, int64_t ended_at);
