/* Tournaments: lessons and homework, from their settings to their marks. */
#pragma once

#include "features/class/class.h"
#include "features/play/play.h"
#include "features/table/table.h"

/* What is stored of a tournament and its entrants. `created_at` and `due_at` are dates, by
 * clock_wall(). `frozen_at`, `joined_at` and `touched_at` only give an order: see server_stamp. */

enum { TITLE_SIZE = 121 };

/* The class of a tournament, once its name has gone to another. No class can be called so. */
#define CLASS_GONE " "

enum tournament_state { TOURNAMENT_OPEN, TOURNAMENT_RUNNING, TOURNAMENT_PAUSED, TOURNAMENT_ENDED };

static inline const char *tournament_state_name(enum tournament_state state)
{
    static const char *const names[] = {"open", "running", "paused", "ended"};

    return names[state];
}

struct tournament_record {
    char id[HOST_ID_SIZE];
    char title[TITLE_SIZE];
    char class[CLASS_NAME_SIZE]; /* "" if anyone may join */
    struct rules rules;
    int games, attempts, by_skill, same_deals, bots, coach; /* each is a row of options.c */
    int late; /* likewise: a make-up for one student, whose entry is made with it */
    int pairing, rounds, style, clock,
        pause;                /* likewise, for a cup; `rounds` may be 0 until its start */
    uint32_t owner;           /* the player who opened it for friends, or 0 */
    uint8_t seed[SEED_BYTES]; /* secret until the end */
    int64_t created_at, stamp;
    char group[GROUP_NAME_SIZE]; /* of its class; "" for all */
    char makeup[HOST_ID_SIZE];   /* the first tournament that it makes up for, or "" */

    enum tournament_state state;
    bool locked;
    int64_t frozen_at; /* 0 unless it is frozen */
    int64_t duration;  /* 0 for no limit */
    int64_t elapsed;   /* of the duration */
    int64_t due_at;    /* 0 unless it is homework */
    int64_t ended_at;  /* a date; 0 until then, or if it was not kept */
    double par;        /* what perfect play averages; 0 until the grader has said */
};

static inline bool is_homework(const struct tournament_record *tournament)
{
    return tournament->due_at != 0;
}

enum { PAIRING_NONE, PAIRING_SWISS, PAIRING_KNOCKOUT };

static inline bool is_cup(const struct tournament_record *tournament)
{
    return tournament->pairing != PAIRING_NONE;
}

/* As the option lists them. */
static inline enum table_style cup_style(const struct tournament_record *cup)
{
    return (enum table_style[]){TABLE_RACE, TABLE_TURNS, TABLE_SWAP}[cup->style];
}

static inline bool tournament_gives_marks(const struct tournament_record *tournament)
{
    return !is_cup(tournament) && coach_can_mark(tournament->rules);
}

static inline bool is_under_way(const struct tournament_record *tournament)
{
    return tournament->state == TOURNAMENT_RUNNING || tournament->state == TOURNAMENT_PAUSED;
}

/* The dates between which the disk refused writes. */
struct outage {
    int64_t from, to;
};

/* A date that fell within it gets that time back. Any other is returned as it is. */
static inline int64_t outage_defer(struct outage outage, int64_t date)
{
    return date > outage.from && date <= outage.to ? date + outage.to - outage.from : date;
}

/* A player, or the player's bot, in a tournament. */
struct entry_record {
    char tournament[HOST_ID_SIZE];
    uint32_t player;
    int64_t joined_at;
    int64_t extra; /* time beyond the duration */
    bool seated;   /* has not left */
    bool removed;
    int attempt;        /* the latest, from 1 */
    int64_t due_at;     /* the entrant's own, or 0 */
    int64_t touched_at; /* when last joined, retried or left */
};

/* Tournaments and their entrants, in memory: the clock, the totals, and who may play what.
 * ruling.c changes their state, and standings.c reports on them. */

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
    int64_t stepped_at;         /* server_time: the last step, or arrival */
    bool warned, told_time_up;
    bool deferred;                     /* the last ruling gave its date an outage back */
    const struct game_record *stopped; /* while a ruling tells of a game that it cut short */
    bool counted;                      /* among the tournament's `players` */
    struct rung rung;
    struct cup_standing {
        int halves, tiebreak; /* points, doubled; and likewise those of its opponents */
        int seed;             /* in a knock-out, from 1 */
        int place;            /* among those who are being paired */
        int graded;           /* games that were played to their end */
        double skill, luck;   /* in those */
        bool had_bye, out;
    } cup; /* see cup_tally */
    TAILQ_ENTRY(entry) in_tournament;
    RB_ENTRY(entry) by_id;
    LIST_ENTRY(entry) in_current;
    struct attempt attempts[]; /* as many as the tournament allows */
};

enum { REASON_SIZE = 401 };

/* A mark that the teacher has set. It holds for the whole column of its tournament. */
struct correction {
    struct correction_record {
        int64_t stamp, set_at;
        char tournament[HOST_ID_SIZE];
        uint32_t player;
        double mark; /* NaN if the student is excused */
        char reason[REASON_SIZE];
    } record;
    struct tournament *tournament;
    LIST_ENTRY(correction) of_player, in_tournament;
};

/* An account's entries. They pile up over a term, so a move must not go through them all. */
struct entrant {
    RB_HEAD(entry_ids, entry) entries;
    LIST_HEAD(, entry) current; /* in tournaments that have not ended, the last entered first */
    struct entry *last;         /* see account_last_entry */
    LIST_HEAD(, correction) corrections; /* the latest first; a person's, for their bot too */
    bool lost_last;                      /* it was freed: look for the one before */
};

/* The standings that everybody may see. They are sorted when first asked for, and from then on a
 * change moves one rung. */
struct ranking {
    bool sorted;
    struct ladder ladder;
};

/* A cup is a tournament whose games are tables of two. */

enum { CUP_ROUNDS_MAX = 20, CUP_ENTRANTS_MAX = 1000, FRIENDS_MAX = 64 };

/* Stored by number. A match is void if its table was closed, or if nobody came to it. */
enum outcome { OUTCOME_PENDING, OUTCOME_FIRST, OUTCOME_SECOND, OUTCOME_DRAW, OUTCOME_VOID };

struct match {
    int number, round;        /* its index in the cup; from 1 */
    char table[HOST_ID_SIZE]; /* "" if it is not played */
    enum outcome outcome;
    struct side {
        uint32_t player;     /* 0 for nobody */
        struct entry *entry; /* NULL also once the player is forgotten */
        bool played;
        int score;
        double skill; /* NaN until it is graded */
        bool whole;   /* it was played to its end */
    } sides[2];
};

struct cup {
    struct match *matches; /* by round, the top table first */
    int count;
    int round, first; /* the latest, and its first match */
    int ungraded;     /* sides */
    bool tallied, grading, announced;
    enum tournament_state told; /* the state that its tables know */
    int64_t since;              /* server_time: of that state */
    int64_t next_at;            /* likewise: the end of the break, or 0 */
};

struct tournament {
    struct host host;
    struct server *server;
    struct tournament_record record; /* its `elapsed` is as of `resumed_at` */
    int64_t resumed_at;              /* server_time */
    int64_t running_since;           /* likewise: the start, or the end of the last pause */
    int64_t saved_at;                /* likewise: when the clock was last stored */
    int64_t stalled_at; /* homework: the date of an outage that it has yet to get back, or 0 */
    bool must_end;      /* it lost its class: see orphans.c */
    bool screened;      /* it was frozen for its overtime */
    bool winner_untold; /* it is in `untold` */
    int watch_below;    /* common seconds left from which the timekeeper looks */
    char *column; /* the same for those that give one mark between them: see tournament_file */
    int ungraded; /* games that await the coach */
    bool in_line; /* in `ungraded` */
    struct cup cup;
    int size;
    int players; /* who joined and were not removed */
    struct ranking *ranking;
    TAILQ_HEAD(entries, entry) entries; /* in the order of joining */
    uint32_t *admitted;                 /* players whom the admin has named: see audience.c */
    size_t admitted_count;
    LIST_HEAD(, correction) corrections;
    TAILQ_ENTRY(tournament) link, in_current, in_untold, in_ungraded;
};

struct tournaments {
    TAILQ_HEAD(tournament_list, tournament) all; /* the newest first */
    TAILQ_HEAD(, tournament) current;            /* likewise: those that have not ended */
    TAILQ_HEAD(, tournament) untold; /* have ended, and the coach has yet to say who won */
    const struct host_kind *kind;
    void (*on_idle)(struct queue *queue); /* of a cup */
    TAILQ_HEAD(, tournament) ungraded;    /* take turns at the coach */
    bool grading;                         /* a batch is under way */
    int64_t graded_at;   /* server_uptime: the last batch, or the first game to wait since */
    struct sweep *sweep; /* of the deleted */
};

extern const struct feature tournament_feature;
extern const struct host_kind tournament_hosting;

static inline struct tournaments *tournaments_of(const struct server *server)
{
    return server_state(server, &tournament_feature);
}

struct tournament *tournaments_add(struct server *server, const struct tournament_record *record);

/* Sets `column`: a title, case and accents apart, or else the first of a chain of make-ups. */
void tournament_file(struct tournament *tournament);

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

/* False if the entry only holds a date of one's own, or says who was of the group at the end. */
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

/* Out of 20, by that attempt. NaN if the rules give no mark, or the coach has yet to say. */
double entry_mark(const struct entry *entry);
double attempt_mark(const struct entry *entry, const struct totals *totals);

/* In homework: the entrant's own date, or else that of all. */
int64_t entry_due_at(const struct entry *entry);

/* Whether the entrant started a game, and was not removed. */
bool entry_is_present(const struct entry *entry);

bool entry_out_of_time(const struct entry *entry);

/* The games finished in the latest attempt. */
int entry_games_done(const struct entry *entry);

/* Whether there are games to finish in it, and time for them. */
bool entry_has_games_left(const struct entry *entry);

/* Whether the tournament, if the entrant is seated, will ask no more of them. */
bool entry_is_done(const struct entry *entry);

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
    int round, rounds; /* of a cup */
    bool out;          /* of a knock-out */
    int attempt;       /* the latest; 0 for someone who has not joined */
    int64_t due_at;    /* the entrant's own date, or 0 */
};

/* That of someone who has not joined. */
struct progress tournament_progress(const struct tournament *tournament);

/* `entry` may be NULL. */
struct progress entry_progress(const struct entry *entry);

/* The id of the first tournament of its chain of make-ups, which may have been deleted since. */
static inline const char *tournament_origin(const struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;

    return record->makeup[0] != '\0' ? record->makeup : record->id;
}

/* Its title, or else the id that names its column. */
static inline const char *tournament_label(const struct tournament *tournament)
{
    return tournament->record.title[0] != '\0' ? tournament->record.title
                                               : tournament_origin(tournament);
}

/* Whether they give one mark between them, in the gradebook: those of one class that share a title,
 * case and accents apart; or one and its make-ups. */
static inline bool tournaments_share_column(const struct tournament *a, const struct tournament *b)
{
    return strcmp(a->column, b->column) == 0 && text_same(a->record.class, b->record.class);
}

/* What can go wrong with a tournament. */

/* For an entrant. `word` is the tournament's id or, where the game matters, its rule set's. */
extern const struct problem problem_no_such_tournament, problem_not_started, problem_paused,
    problem_paused_by_id, problem_time_up, problem_tournament_ended, problem_bots_only,
    problem_people_only, problem_class_only, problem_locked, problem_removed,
    problem_coach_closed_to_deals, problem_coach_closed_to_you, problem_coach_closed_in_game,
    problem_coach_closed_same_deals;

/* For the admin. */
extern const struct problem problem_not_an_entrant, problem_already_started, problem_no_time_limit;

/* About homework and attempts. `word` is the tournament's id, and `limit` its attempts. */
extern const struct problem problem_not_homework, problem_has_a_date, problem_date_gone,
    problem_not_entered, problem_attempt_unfinished, problem_no_attempt_left;

/* The replies `tournament` and `tournaments`. */

enum attendance {
    ATTENDANCE_NEVER, /* a student who has never logged in */
    ATTENDANCE_NOT_JOINED,
    ATTENDANCE_REMOVED,
    ATTENDANCE_HERE,
    ATTENDANCE_PLAYING,
    ATTENDANCE_DROPPED,
    ATTENDANCE_LEFT,
    ATTENDANCE_DONE,
};

struct entrant_row {
    int rank; /* 0 for no row, or one who never joined */
    struct who who;
    int games, score;
    int attempt;  /* the one that ranks; 0 where there can be only one */
    double skill; /* NaN until it is known */

    const struct cup_standing *cup; /* or NULL */

    /* For the admin alone. */
    int playing;        /* the game of the latest attempt */
    int marked_attempt; /* the one that gives the mark */
    double marked_skill, mark;
    uint32_t entrant;
    enum attendance attendance;
    int idle;                             /* seconds for which a lesson has awaited a move, or -1 */
    int64_t due_at;                       /* a date of one's own, or 0 */
    bool present;                         /* has started a game */
    const struct student_record *student; /* or NULL */
    const struct correction *correction;  /* likewise */
};

enum { ARRIVALS_MAX = 60 };

struct reply_tournament {
    enum tournament_occasion {
        TOURNAMENT_SHOWN,
        TOURNAMENT_CHANGED,
        TOURNAMENT_JOINED,
        TOURNAMENT_RETRIED,
        TOURNAMENT_LEFT
    } occasion;
    const struct tournament_record *record;
    const struct tournament *cup; /* or NULL */
    const struct entry *own;      /* the reader's, or NULL */
    const struct venue *venue;
    struct progress progress; /* the reader's */
    bool seated, overtime;
    bool private;        /* the reader gets no row but their own */
    bool graded, marked; /* whether its games get a skill, and its players a mark */
    int players, done;
    int ungraded; /* for the admin: games that await the coach */
    int count, absent_count, arrival_count;
    struct entrant_row *rows;
    struct entrant_row *absent; /* for the admin: those whom it expects, and who are not in it */
    struct entrant_row you;
    struct who arrivals[ARRIVALS_MAX]; /* before the start: the latest to join */
};

/* The fields of a row of `tournaments`. */
void tournament_summary_json(struct buf *out, const struct tournament *tournament,
                             const struct progress *progress);

/* Of the first `count`, newest first. */
struct reply_tournaments {
    int count;
    const struct tournament *const *rows;
};

extern const struct reply_kind reply_tournament, reply_tournaments;

/* Parts of their text, for the admin's other screens. */
const char *tournament_state_text(const struct page *page, enum tournament_state state);
void tournament_heading(struct page *page, const struct reply_tournament *reply);
void tournament_seal(struct page *page, const struct tournament_record *record);
void tournament_admin_next(struct page *page, const struct tournament_record *record);

/* Its class, its group and what it makes up for, each after a comma. */
void tournament_audience_text(struct page *page, const struct tournament_record *record);

/* A title or a name, cut short with "..." if it is wider. */
void tournament_clip(struct page *page, const char *text, int columns);

/* A tournament as its players, the projector and the admin see it. */

/* Fills in the reply, to be released with standings_release. `account` is the asker's, or NULL.
 * Only the admin's has every row, real names and no freeze. */
void standings_make(struct reply_tournament *reply, const struct tournament *tournament,
                    const struct account *account, bool admin);
void standings_release(struct reply_tournament *reply);

/* Answers the client, who may be NULL, with that. */
void standings_reply(struct client *client, const struct tournament *tournament,
                     enum tournament_occasion occasion);

/* Tells the entrants who are in a terminal who won a tournament that has ended. If the coach has
 * yet to say, it is put in `untold` instead, and this is to be called again. */
void winner_tell(struct tournament *tournament);
