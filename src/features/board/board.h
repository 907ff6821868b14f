/* The leaderboards. */
#pragma once

#include "features/player/player.h"

/* What is stored for the boards. */

enum { RECENT_GAMES = 10 };

/* The value of RECENT_GAMES perfect games on the board of skill: 100%, in hundredths. */
enum { SKILL_PERFECT = 10000 };

/* A ranked game as it counts: at its end, or at its first hint. */
struct ranked_game {
    int64_t id, stamp;
    struct owner owner;
    uint16_t rules; /* as an index */
    uint16_t score;
};

/* The skill of the recent games, as they were when the coach last went through them. */
struct recent_skill {
    uint16_t value;
    uint16_t games; /* 0 until then */
    int64_t since;
};

/* Glicko-2, from tables. It is zeroed before the first. */
struct rating {
    double value, deviation, volatility;
    int tables;
    int64_t rated_at; /* a date */
};

enum { RATING_MAX = 4000, RATED_TABLES_LISTED = 5 };

/* As it stands at that date: a newcomer's, or less sure for each week of absence. */
struct rating rating_at(struct rating stored, int64_t date);

/* After one period. Each result is 1 for a win against that rival, 0.5 for a draw, or 0. */
struct rating rating_after(struct rating own, const struct rating *rivals, const double *results,
                           int count);

static inline int rating_shown(struct rating rating)
{
    return (int)lround(fmin(fmax(rating.value, 0), RATING_MAX));
}

/* The skill of a daily game, in hundredths. */
struct daily_skill {
    int days; /* as the boards counted them then */
    int value;
    int64_t since;
};

/* One account's ranked results in one rule set. Its times are stamps. */
struct scores {
    struct owner owner;
    uint16_t rules;
    uint16_t count; /* of `recent`, oldest first */
    uint16_t recent[RECENT_GAMES];
    uint16_t best;
    int64_t total_at, best_at; /* when each value was reached */
    struct recent_skill skill;
    struct rating rating;
    struct daily_skill daily;
    int64_t ungraded_at; /* of the latest game, unless `skill` has it: then 0 */
};

int scores_total(const struct scores *scores);

/* `scores` is zeroed before the first game. */
void scores_add(struct scores *scores, const struct ranked_game *game);

/* The leaderboards, in memory. The first ten and anyone's rank take logarithmic time. */

enum { TOP_ROWS = 10 };
enum measure { BY_TOTAL, BY_BEST, BY_SKILL, BY_RATING, BY_DAILY, MEASURES };

/* An account's scores in one rule set, and its place on each of that rule set's boards. */
struct listing {
    struct scores scores;
    struct account *account;
    SLIST_ENTRY(listing) link;
    TAILQ_ENTRY(listing) in_ungraded;
    bool queued; /* there */
    struct place {
        RB_ENTRY(place) link;
        int value;
        int64_t since;
        struct listing *listing;
    } places[MEASURES];
};

struct boards {
    /* For each rule set and kind of player, NULL or a board for each measure. */
    struct board *sets[RULES_MAX][2];
    TAILQ_HEAD(, listing) ungraded; /* whose skill lacks a game; the most urgent first */
    void (*wake_grader)(struct server *server); /* a person waits for a grade */
    int day, days;              /* that of the daily boards; and how many they have had */
    int64_t next_leader_notice; /* steady clock */
};

struct top_row {
    int rank; /* 0 for no row */
    struct who who;
    int value; /* of skill, in hundredths */
    int games;
};

struct reply_top {
    struct rules rules;
    enum measure by;
    bool bots;
    int players, count;
    struct top_row rows[TOP_ROWS];
    struct top_row you;
};

extern const struct feature board_feature;

static inline struct boards *boards_of(const struct server *server)
{
    return server_state(server, &board_feature);
}

const char *measure_name(enum measure by);

/* Skill has a board only where it is fit to mark by, and that board is then the main one. */
enum measure measure_main(struct rules rules);
bool measure_exists(struct rules rules, enum measure by);

/* The rule set that has its family's name has a daily game. */
bool rules_are_daily(struct rules rules);

/* Empties the daily boards, if that is another day than theirs. */
void boards_turn_day(struct boards *boards, int day);

/* The account's scores, which are empty if it has none in that rule set. */
struct scores boards_scores(const struct account *account, uint16_t rules);

/* Gives the account those scores. True if this makes it the only leader of the main board, as it
 * was not. */
bool boards_record(struct boards *boards, struct account *account, const struct scores *scores);

void boards_rate(struct boards *boards, struct account *account, uint16_t rules,
                 struct rating rating);

/* Puts the account's scores in line for the grader, if they lack a grade. */
void boards_queue(struct boards *boards, struct account *account, uint16_t rules, bool urgent);

/* Takes the first out of that line. NULL if it is empty. */
const struct scores *boards_next_ungraded(struct boards *boards);

/* Takes an account off the boards, as a ban does, or puts it back. Calls must alternate. */
void boards_list(struct boards *boards, struct account *account, bool listed);

/* Frees the account's listings. */
void boards_drop(struct boards *boards, struct account *account);

/* Every account must have been dropped. */
void boards_free(struct boards *boards);

/* The account's own row. Its rank is 0 if the account is not on that board. */
struct top_row boards_row(const struct boards *boards, const struct account *account,
                          struct rules rules, enum measure by);
int boards_size(const struct boards *boards, struct rules rules, bool bots, enum measure by);

/* Fills in the rows of the board that `top` names. `account` is the asker's, or NULL. */
void boards_top(const struct boards *boards, const struct account *account, struct reply_top *top);

/* A ranking whose values have no bound, unlike a board's. It is a sorted array: a rank is a binary
 * search, and a change shifts pointers, which for a hall of thousands takes a microsecond or two.
 */

/* It belongs to the caller, and must not change while it is on a ladder. */
struct rung {
    int64_t value;   /* the highest comes first */
    int64_t ties[3]; /* then the lowest of these, in turn; no two rungs have all the same */
    bool marked;
};

/* Zeroed, it is empty. */
struct ladder {
    int count;
    int marked; /* of those */
    const struct rung **rungs;
};

void ladder_insert(struct ladder *ladder, const struct rung *rung);

/* Nothing happens if it is not there. */
void ladder_remove(struct ladder *ladder, const struct rung *rung);

/* To fill a ladder at once: append its rungs, then sort it before any other use. */
void ladder_append(struct ladder *ladder, const struct rung *rung);
void ladder_sort(struct ladder *ladder);

/* Empties it, and frees its array. */
void ladder_clear(struct ladder *ladder);

/* How many rungs come before that one, which need not be there. */
int ladder_place(const struct ladder *ladder, const struct rung *rung);

/* From 1. Equal values share a rank. */
int ladder_rank(const struct ladder *ladder, int64_t value);

/* Stored scores. */

/* Adds a game to its owner's scores, and to the ids of the recent games, which only the disk has.
 */
bool store_count_game(struct store *store, const struct ranked_game *game);

/* `scores->skill` has every game up to `scores->ungraded_at`. */
bool store_put_skill(struct store *store, const struct scores *scores);

bool store_each_scores(struct store *store, bool (*visit)(void *, const struct scores *),
                       void *context);
extern const struct sweep_stage scores_erasure[];

/* `top`, and the news of a new leader. */

extern const struct command top_commands[];
extern const struct reply_kind reply_top;

/* An object, or null for no row. */
void top_row_json(struct buf *out, const struct top_row *row, enum measure by);

/* A value of that board as people read it, valid to the end of the block. */
const char *top_value(const struct page *page, int value, enum measure by, char space[NUMBER_SIZE]);
#define TOP_VALUE(page, value, by) top_value(page, value, by, (char[NUMBER_SIZE]){0})

/* Puts a stored game on the boards; its skill follows. */
void top_count_game(struct server *server, struct account *account, const struct ranked_game *game);

/* Tells those who are between games that the account has taken the lead. */
void top_announce(struct server *server, const struct account *account, struct rules rules);

bool store_get_rating(struct store *store, struct owner owner, struct rules rules,
                      struct rating *rating);
bool store_put_rating(struct store *store, struct owner owner, struct rules rules,
                      const struct rating *rating);

/* Only `owner`, `rules` and `rating` are set. */
bool store_each_rating(struct store *store, bool (*visit)(void *, const struct scores *),
                       void *context);
