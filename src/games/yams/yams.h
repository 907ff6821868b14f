/* Yam's: the turn, the sheet and its bonuses. box.h has the points. */
#pragma once

#include "games/yams/box.h"

enum { UPPER_TARGET = 63, UPPER_BONUS = 35, JOKER_BONUS = 100 };

/* All that the boxes already scored mean for the rest of the game. */
struct card {
    uint16_t filled; /* a set of boxes */
    uint8_t upper;   /* sum of ones to sixes */
    bool yams_paid;  /* the yams box holds more than 0 */
};

struct yams {
    struct card card;
    uint8_t dice[DICE];
    uint8_t turn;    /* from 1 */
    uint8_t rerolls; /* left this turn */
    uint8_t points[BOXES];
    uint16_t bonus;
    uint8_t last_points, last_bonus; /* what the latest box brought */
};

/* Where a hand may be scored. */
struct offer {
    unsigned boxes;
    bool joker; /* for box_points */
    int bonus;  /* earned whichever box is chosen */
};

extern const struct game_hooks yams_hooks;

struct offer yams_offer(struct rules rules, struct card card, const struct hand *hand);

/* Marks `box` as holding `points`, and returns the upper bonus if this is what earns it. */
int yams_fill(struct rules rules, struct card *card, enum box box, int points);

/* The dice to throw so as to keep `faces`, the leftmost of each; -1 if one is not showing. */
int yams_keep(const uint8_t dice[DICE], const uint8_t *faces, int count);
