/* The leaderboards, in memory. The first ten and anyone's rank take logarithmic time. */
#pragma once

#include "features/board/scores.h"
#include "features/player/player.h"
#include "games/position.h"

enum { TOP_ROWS = 10 };
enum measure { BY_TOTAL, BY_BEST, BY_SKILL, MEASURES };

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
    int64_t next_leader_notice;                 /* steady clock */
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

/* The account's scores, which are zeroed if it has none in that rule set. */
struct scores boards_scores(const struct account *account, uint16_t rules);

/* Gives the account those scores. True if this makes it the only leader of the main board, as it
 * was not. */
bool boards_record(struct boards *boards, struct account *account, const struct scores *scores);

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
