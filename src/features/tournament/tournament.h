/* Tournaments and their entrants, in memory: the clock, the totals, and who may play what.
 * referee.h changes their state, and standings.h reports on them. */
#pragma once

#include "engine/request.h"
#include "features/board/ladder.h"
#include "features/play/host.h"
#include "features/tournament/record.h"
#include "games/coach.h"

/* What some of an entrant's finished games add up to. */
struct totals {
    int attempt; /* from 1 */
    int games, score;
    int ungraded;
    int64_t skill; /* of the graded ones, in ten-thousandths, so that equal play ties */
    int64_t last_at;
};

/* An entrant's games are numbered in one sequence, through all the attempts. */
struct attempt {
    struct totals live, frozen; /* all the games, and those from before the freeze */
};

struct entry {
    struct entry_record record;
    struct tournament *tournament;
    struct account *account;
    struct totals live, frozen; /* of the attempt that ranks, but `ungraded` is of them all */
    bool halted;                /* being removed: no further move */
    int64_t stepped_at;         /* server_time: the last step, or arrival */
    bool warned, told_time_up;
    bool deferred;                     /* the last ruling gave its date an outage back */
    const struct game_record *stopped; /* while the referee tells of a game that it cut short */
    bool counted;                      /* among the tournament's `players` */
    struct rung rung;
    TAILQ_ENTRY(entry) in_tournament;
    RB_ENTRY(entry) by_id;
    LIST_ENTRY(entry) in_current;
    struct attempt attempts[]; /* as many as the tournament allows */
};

/* An account's entries. They pile up over a term, so a move must not go through them all. */
struct entrant {
    RB_HEAD(entry_ids, entry) entries;
    LIST_HEAD(, entry) current; /* in tournaments that have not ended, the last entered first */
    struct entry *last;         /* see account_last_entry */
    bool lost_last;             /* it was freed: look for the one before */
};

/* The standings that everybody may see. They are sorted when first asked for, and from then on a
 * change moves one rung. */
struct ranking {
    bool sorted;
    struct ladder ladder;
};

struct tournament {
    struct host host;
    struct server *server;
    struct tournament_record record; /* its `elapsed` is as of `resumed_at` */
    int64_t resumed_at;              /* server_time */
    int64_t running_since;           /* likewise: the start, or the end of the last pause */
    int64_t saved_at;                /* likewise: when the clock was last stored */
    int64_t stalled_at; /* homework: the date of an outage that it has yet to get back, or 0 */
    bool must_end;      /* it lost its class: see orphans.h */
    bool changing;      /* a change is on its way to the disk */
    bool halted;        /* that change ends it: no further move */
    bool screened;      /* it was frozen for its overtime */
    bool winner_untold; /* it is in `untold` */
    int watch_below;    /* common seconds left from which the timekeeper looks */
    int size;
    int players; /* who joined and were not removed */
    struct ranking *ranking;
    TAILQ_HEAD(entries, entry) entries; /* in the order of joining */
    uint32_t *admitted;                 /* players whom the admin has named: see admission.h */
    size_t admitted_count;
    TAILQ_ENTRY(tournament) link, in_current, in_untold;
};

/* See grader.h. */
struct grader {
    int64_t moved_at; /* server_uptime */

    TAILQ_HEAD(backlogs, backlog) backlogs; /* none is empty; the first has the turn */
    RB_HEAD(backlog_ids, backlog) by_id;
    bool busy; /* a batch is under way */
};

struct tournaments {
    TAILQ_HEAD(, tournament) all;     /* the newest first */
    TAILQ_HEAD(, tournament) current; /* likewise: those that have not ended */
    TAILQ_HEAD(, tournament) untold;  /* have ended, and the coach has yet to say who won */
    const struct host_kind *kind;
    struct grader grader;
};

extern const struct feature tournament_feature;
extern const struct host_kind tournament_hosting;

static inline struct tournaments *tournaments_of(const struct server *server)
{
    return server_state(server, &tournament_feature);
}

struct tournament *tournaments_add(struct server *server, const struct tournament_record *record);

/* Frees it, with its entries. */
void tournaments_remove(struct tournament *tournament);

/* In any case; NULL if there is none. */
struct tournament *tournaments_find(const struct server *server, const char *id);

/* The same, but the client is told if there is none. */
struct tournament *request_tournament(struct request *request, const char *id);

/* Whoever sets its state calls this when that has just become TOURNAMENT_ENDED. */
void tournament_retire(struct tournament *tournament);

/* Time played, pauses apart. */
int64_t tournament_elapsed(const struct tournament *tournament);

/* Rounded up, for all or for one entrant; -1 without a time limit. `entry` may be NULL. */
int tournament_seconds_left(const struct tournament *tournament, const struct entry *entry);

/* The same for an account, whether it has joined or not. */
int account_seconds_left(const struct account *account, const struct tournament *tournament);

/* Whether the common time is up, and someone plays on. */
bool tournament_in_overtime(const struct tournament *tournament);

struct entry *tournament_enter(struct tournament *tournament, struct account *account,
                               const struct entry_record *record);

/* Whoever changes `touched_at`, `removed` or `due_at` in its record calls this afterwards. */
void entry_changed(struct entry *entry);

/* Takes it out of its tournament and its account. */
void entry_free(struct entry *entry);

/* Takes the account out of every tournament. */
void account_drop_entries(struct account *account);

/* The account's entry in that tournament, or NULL. */
struct entry *account_entry_in(const struct account *account, const char *id);

/* All the account's entries, by tournament id. The loop's body may not free them. */
struct entry *account_entry_after(const struct account *account, struct entry *entry);
#define ENTRIES_FOREACH(entry, account)                                                            \
    for (struct entry *entry = account_entry_after(account, NULL); entry != NULL;                  \
         entry = account_entry_after(account, entry))

/* The entry that a game counts for. NULL if its player was removed or forgotten. */
struct entry *game_entry(struct players *players, const struct game_record *record);

/* False if the entry only holds a date of one's own, for someone who has yet to join. */
bool entry_has_joined(const struct entry *entry);

/* Has joined and not left a tournament that has not ended. */
bool entry_is_seated(const struct entry *entry);

/* Each may be NULL: the lesson in which the account is seated; the homework last joined or retried
 * of those in which it is; and whatever it last joined, retried or left. */
struct entry *account_entry(const struct account *account);
struct entry *account_homework(const struct account *account);
struct entry *account_last_entry(const struct account *account);

/* The entrant's game in progress there, or NULL. */
struct open_game *entry_game(const struct entry *entry);

/* The attempt that gives the mark. It may not be the one that ranks, which is `live`. */
const struct totals *entry_marked(const struct entry *entry);

/* In homework: the entrant's own date, or else that of all. */
int64_t entry_due_at(const struct entry *entry);

/* Whether the entrant started a game, and was not removed. */
bool entry_is_present(const struct entry *entry);

bool entry_out_of_time(const struct entry *entry);

/* The games finished in the latest attempt. */
int entry_games_done(const struct entry *entry);

/* Whether there are games to finish in it, and time for them. */
bool entry_has_games_left(const struct entry *entry);

/* Whether it is finished, and there is time and leave for another. */
bool entry_can_retry(const struct entry *entry);

/* Whether the tournament must wait for the entrant, once the common time is up. */
bool entry_plays_on(const struct entry *entry);

/* The attempt that a game of that number belongs to, from 1. */
int tournament_attempt_of(const struct tournament_record *record, int number);

/* Adds a finished game, then later its skill. */
void entry_count_game(struct entry *entry, int number, int score, int64_t stamp);
void entry_count_skill(struct entry *entry, int number, double skill, int64_t stamp);

/* What is counted by now becomes what a freeze shows. */
void entry_freeze(struct entry *entry);

/* Where the entrant stands, for the admin or as a freeze shows it. */
struct rung entry_rung(const struct entry *entry, bool frozen);

/* Whether others see the entrant: not if banned, or come after a freeze. */
bool entry_is_public(const struct entry *entry);

/* The rungs of the public entrants. Those that are marked have played all their games. */
const struct ladder *ranking_ladder(const struct tournament *tournament);

/* After a change to one entrant's totals or record. */
void ranking_update(struct entry *entry);

/* After any other change to who is public, or to what they show. */
void ranking_reset(struct tournament *tournament);

/* How far someone is in a tournament. */
struct progress {
    const struct tournament_record *tournament; /* NULL for none */
    int finished;                               /* games of the latest attempt */
    int seconds_left;                           /* -1 without a time limit */
    bool games_left, can_retry;
    int attempt;    /* the latest; 0 for someone who has not joined */
    int64_t due_at; /* the entrant's own date, or 0 */
};

/* `entry` may be NULL. */
struct progress entry_progress(const struct entry *entry);

/* The id of the first tournament of its chain of make-ups, which may have been deleted since. */
static inline const char *tournament_origin(const struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;

    return record->makeup[0] != '\0' ? record->makeup : record->id;
}

/* Whether they give one mark between them, in the gradebook: those of one class that share a title,
 * case and accents apart; or one and its make-ups. */
static inline bool tournaments_share_column(const struct tournament *a, const struct tournament *b)
{
    return strcmp(tournament_origin(a), tournament_origin(b)) == 0 ||
           (a->record.title[0] != '\0' && text_same(a->record.title, b->record.title) &&
            text_same(a->record.class, b->record.class));
}
