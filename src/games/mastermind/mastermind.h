/* Mastermind. A code is its digits read as one number, such as 1161. */
#pragma once

#include "games/family.h"

enum { PEGS_MIN = 2, PEGS_MAX = 8, COLORS_MIN = 2, COLORS_MAX = 9, TRIES_MAX = 20 };

enum { MOVE_GUESS = MOVE_OWN }; /* its value is a code */
enum { MOVE_BAD_GUESS = MOVE_REFUSED };

/* The settings of a rule set. */
struct sizes {
    uint8_t pegs, colors, tries;
};

static inline struct sizes sizes_of(struct rules rules)
{
    struct sizes sizes;

    memcpy(&sizes, rules.settings, sizeof sizes);
    return sizes;
}

struct marks {
    uint8_t exact : 4, misplaced : 4;
};

/* What the player sees. The secret is not here: it stays in the deck. */
struct STATE mastermind {
    uint8_t count;
    struct marks marks[TRIES_MAX];
    uint32_t guesses[TRIES_MAX];
};

_Static_assert(sizeof(struct mastermind) <= STATE_BYTES, "a position holds the board");

static inline const struct mastermind *mastermind_of(const struct position *position)
{
    return (const void *)position->state;
}

static inline struct mastermind *mastermind_edit(struct position *position)
{
    return (void *)position->state;
}

extern const struct family mastermind_family;

/* The parts of the family that other files hold. */
extern const struct family_words mastermind_words;
extern const struct family_screens mastermind_screens;
extern const struct family_manual mastermind_manual;
extern const struct family_coach mastermind_coach;
extern const struct family_lessons mastermind_lessons;
extern const struct family_table mastermind_table;
extern const struct exercise mastermind_exercise;
extern const struct family_custom mastermind_custom;

uint32_t mastermind_code(const uint8_t *digits, int pegs);
void mastermind_digits(uint32_t code, int pegs, uint8_t *digits);

/* Reads a code as a player types it; 0 unless it has the rule set's pegs and colors. */
uint32_t mastermind_parse(struct rules rules, const char *text);

/* The answer to a guess. Each digit of either code earns one mark at most. */
struct marks mastermind_compare(const uint8_t *secret, const uint8_t *guess, int pegs);
struct marks mastermind_answer(uint32_t secret, uint32_t guess, int pegs);

uint32_t mastermind_secret(struct rules rules, const struct deck *deck);
