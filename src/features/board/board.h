/* The leaderboards, in memory. The first ten and anyone's rank take logarithmic time. */
#pragma once

#include "features/player/player.h"

/* A seat's tally in one rule set, and its place on that rule set's two boards. */
struct standing {
    struct tally tally;
    struct seat *seat;
    SLIST_ENTRY(standing) link;
    struct place {
        RB_ENTRY(place) link;
        int value;
        int64_t since;
        struct standing *standing;
    } places[2]; /* indexed by measure */
};

struct boards {
    /* For each rule set and kind of player, NULL or a pair of boards indexed by measure. */
    struct board *pairs[RULES_COUNT][2];
};

/* What the seat's tally becomes with `match`, a ranked game that has ended. Nothing changes. */
struct tally board_tally_after(const struct seat *seat, const struct match *match);

/* Gives the seat that tally. True if this makes it the only leader of `total`, as it was not. */
bool boards_record(struct boards *boards, struct seat *seat, const struct tally *tally);

/* Takes a player off the boards, as a ban does, or puts them back. Calls must alternate. */
void boards_list(struct boards *boards, struct player *player, bool listed);

/* Frees the player's standings. */
void boards_drop(struct boards *boards, struct player *player);

/* Every player must have been dropped. */
void boards_free(struct boards *boards);

/* The seat's own row. Its rank is 0 if the seat is not on that board. */
struct top_row boards_row(const struct boards *boards, const struct seat *seat, struct rules rules,
                          enum measure by);
int boards_size(const struct boards *boards, struct rules rules, bool bots);

/* Fills in the rows of the board that `top` names. `seat` is the asker's, or NULL. */
void boards_top(const struct boards *boards, const struct seat *seat, struct reply_top *top);
