/* Yam's: the turn, the sheet and its bonuses. box.h has the points. */
#pragma once

#include "games/family.h"
#include "games/yams/box.h"

enum {
    MOVE_REROLL = MOVE_OWN, /* its value has one bit for each die thrown */
    MOVE_SCORE,             /* its value is an enum box */
};

enum {
    MOVE_BAD_DICE = MOVE_REFUSED,
    MOVE_TOO_MANY_DICE,
    MOVE_NO_REROLL,
    MOVE_BAD_BOX,
    MOVE_BOX_FILLED,
    MOVE_JOKER_FORCED,
};

/* The settings of a rule set. In an endless one, boxes never fill. */
struct variant {
    uint8_t sheet;       /* enum sheet */
    uint8_t turns;       /* in a game */
    uint8_t rerolls;     /* in a turn */
    uint8_t reroll_dice; /* at most, in one re-roll */
    bool joker;          /* a further five alike earns a bonus, and is a forced joker */
};

static inline struct variant variant_of(struct rules rules)
{
    struct variant variant;

    memcpy(&variant, rules.settings, sizeof variant);
    return variant;
}

enum { UPPER_TARGET = 63, UPPER_BONUS = 35, JOKER_BONUS = 100 };

/* All that the boxes already scored mean for the rest of the game. */
struct card {
    uint16_t filled; /* a set of boxes */
    uint8_t upper;   /* sum of ones to sixes */
    bool yams_paid;  /* the yams box holds more than 0 */
};

enum { THROWS_MAX = 4 };

/* A turn as it was played, as far as it has gone. */
struct turn_log {
    uint8_t number, count;
    struct {
        uint8_t dice[DICE]; /* before the move */
        uint8_t kind, value;
    } moves[THROWS_MAX];
    uint8_t points, bonus; /* what its box brought */
};

static inline struct move turn_move(const struct turn_log *turn, int index)
{
    return (struct move){turn->moves[index].kind, turn->moves[index].value};
}

struct STATE yams {
    struct card card;
    uint8_t dice[DICE]; /* all 0 while they are hidden */
    uint8_t turn;       /* from 1 */
    uint8_t rerolls;    /* left this turn */
    uint8_t points[BOXES];
    uint16_t bonus;
    struct turn_log latest, before; /* the last two in which a move was made */
};

_Static_assert(sizeof(struct yams) <= STATE_BYTES, "a position holds the table");

static inline const struct yams *yams_of(const struct position *position)
{
    return (const void *)position->state;
}

static inline struct yams *yams_edit(struct position *position)
{
    return (void *)position->state;
}

static inline bool yams_shows_dice(const struct yams *yams)
{
    return yams->dice[0] != 0;
}

/* Where a hand may be scored. */
struct offer {
    unsigned boxes;
    bool joker; /* for box_points */
    int bonus;  /* earned whichever box is chosen */
};

extern const struct family yams_family;

/* The parts of the family that other files hold. */
extern const struct family_words yams_words;
extern const struct family_screens yams_screens;
extern const struct family_manual yams_manual;
extern const struct family_coach yams_coach;
extern const struct family_lessons yams_lessons;
extern const struct family_table yams_table;
extern const struct exercise yams_exercise;

struct offer yams_offer(struct rules rules, struct card card, const struct hand *hand);

/* The boxes that the dice may go in, with what each would take. None if the game is over, or its
 * dice are hidden. */
unsigned yams_open_boxes(const struct position *position, uint8_t points[BOXES]);

/* The first of those that pay most. There must be one. */
enum box yams_best_box(const struct position *position);

/* Marks `box` as holding `points`, and returns the upper bonus if this is what earns it. */
int yams_fill(struct rules rules, struct card *card, enum box box, int points);

/* Reads the dice of a re-roll, such as "1 3", as bits. 0 if one is wrong or repeated. */
unsigned yams_read_dice(const char *text);

/* The dice to throw so as to keep `faces`, the leftmost of each; -1 if one is not showing. */
int yams_keep(const uint8_t dice[DICE], const uint8_t *faces, int count);
