/* The boxes of a Yam's sheet: their names, and what five dice are worth in each. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum sheet { SHEET_COURSE, SHEET_CLASSIC };

enum { DICE = 5, FACES = 6, ALL_DICE = (1 << DICE) - 1 };

enum box {
    BOX_ONES,
    BOX_TWOS,
    BOX_THREES,
    BOX_FOURS,
    BOX_FIVES,
    BOX_SIXES,
    BOX_BRELAN,
    BOX_CARRE,
    BOX_FULL,
    BOX_SMALL,
    BOX_LARGE,
    BOX_YAMS,
    BOX_CHANCE,
};

/* A set of boxes has one bit for each. */
enum { BOXES = BOX_CHANCE + 1, UPPER_BOXES = (1 << BOX_BRELAN) - 1 };

/* Five dice, as scoring sees them: in no order. */
struct hand {
    uint8_t count[FACES + 1]; /* dice showing each face; count[0] is unused */
    uint8_t sum;
    uint8_t alike; /* the largest count */
    uint8_t face;  /* the highest face with that count */
    uint8_t run;   /* the most faces in a row */
};

struct hand hand_of(const uint8_t dice[DICE]);

/* The set of boxes that a sheet has. */
unsigned box_set(enum sheet sheet);

/* With `joker`, full and both straights pay whatever the dice. */
int box_points(enum sheet sheet, enum box box, const struct hand *hand, bool joker);

/* The name that replies use. */
const char *box_name(enum box box);

/* Reads any usual name of either language, in lower case and without accents. */
bool box_parse(const char *text, enum box *box);
