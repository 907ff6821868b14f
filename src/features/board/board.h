/* The leaderboards, in memory. The first ten and anyone's rank take logarithmic time. */
#pragma once

#include "features/board/scores.h"
#include "features/player/player.h"
#include "games/position.h"

enum { TOP_ROWS = 10 };
enum measure { BY_TOTAL, BY_BEST };

/* An account's scores in one rule set, and its place on that rule set's two boards. */
struct listing {
    struct scores scores;
    struct account *account;
    SLIST_ENTRY(listing) link;
    struct place {
        RB_ENTRY(place) link;
        int value;
        int64_t since;
        struct listing *listing;
    } places[2]; /* indexed by measure */
};

struct boards {
    /* For each rule set and kind of player, NULL or a pair of boards indexed by measure. */
    struct board *pairs[RULES_MAX][2];
    int64_t next_leader_notice; /* steady clock */
};

struct top_row {
    int rank; /* 0 for no row */
    struct who who;
    int value, games;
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

/* What the account's scores become with a ranked game that ends so, then. Nothing changes. */
struct scores board_scores_after(const struct account *account, const struct position *end,
                                 int64_t ended_at);

/* Gives the account those scores. True if this makes it the only leader of `total`, as it was not.
 */
bool boards_record(struct boards *boards, struct account *account, const struct scores *scores);

/* Takes an account off the boards, as a ban does, or puts it back. Calls must alternate. */
void boards_list(struct boards *boards, struct account *account, bool listed);

/* Frees the account's listings. */
void boards_drop(struct boards *boards, struct account *account);

/* Every account must have been dropped. */
void boards_free(struct boards *boards);

/* The account's own row. Its rank is 0 if the account is not on that board. */
struct top_row boards_row(const struct boards *boards, const struct account *account,
                          struct rules rules, enum measure by);
int boards_size(const struct boards *boards, struct rules rules, bool bots);

/* Fills in the rows of the board that `top` names. `account` is the asker's, or NULL. */
void boards_top(const struct boards *boards, const struct account *account, struct reply_top *top);
