/* Yam's: what its files share. */
#pragma once

#include "games/family.h"

/* The boxes of a Yam's sheet: their names, and what five dice are worth in each. */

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

/* Yam's: the turn, the sheet and its bonuses. box.h has the points. */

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

/* Perfect play at Yam's, for any rule set, worked out from the game's own rules. */

struct dice_solver;

/* Builds the whole table. */
struct dice_solver *dice_solver_new(struct rules rules);
void dice_solver_free(struct dice_solver *solver);

double dice_solver_par(const struct dice_solver *solver);
void dice_solver_study(struct dice_solver *solver, struct study *study);

/* The 462 ways to hold up to five dice, regardless of their order.
 * They are numbered by size, so that the last 252 are the whole hands. */

enum { KEEPS = 462, HANDS = 252, FIRST_HAND = KEEPS - HANDS };

struct keeps {
    uint16_t first[DICE + 2];         /* of each size; then KEEPS */
    uint16_t plus[FIRST_HAND][FACES]; /* with one more die of each face */
    uint16_t minus[KEEPS][DICE];      /* with each of its dice taken out; repeats fill the row */
    struct hand hands[HANDS];
};

void keeps_init(struct keeps *keeps);

/* What is held when the dice of `thrown`, a set of places, are picked up. */
int keeps_find(const struct keeps *keeps, const uint8_t dice[DICE], unsigned thrown);

/* The pieces of the table that the other screens of Yam's show too. */

const char *yams_box_name(const struct page *page, enum box box);

/* What a lower box asks for, in a few words. */
const char *yams_box_needs(const struct page *page, enum box box);

/* The dice, drawn in six lines; and what can be typed in a game in progress. */
void yams_dice(struct page *page, const struct position *position);
void yams_choices(struct page *page, const struct position *position);

/* The reader's own die, or open box, as a choice. */
void yams_die_label(struct page *page, const struct position *position, int die);
void yams_box_label(struct page *page, enum box box);

/* A set of boxes, by their names. */
void yams_boxes(struct page *page, unsigned boxes);

/* The field "dice"; and that field after "turn". */
void yams_json_throw(struct buf *out, const uint8_t dice[DICE]);
void yams_json_dice(struct buf *out, const struct yams *yams);

/* The rest of an object: each of `boxes` with its points. */
void yams_json_boxes(struct buf *out, unsigned boxes, const uint8_t points[BOXES]);

/* The hooks of yams_table that other files hold. */
void yams_table_board(struct page *page, const struct table_column *columns, int count);
void yams_table_tell(struct page *page, const char *name, const struct position *position,
                     bool whole_turn);
struct move yams_casual_move(const struct position *position, uint64_t whim);
