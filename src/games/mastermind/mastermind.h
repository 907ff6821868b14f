/* Mastermind: what its files share. */
#pragma once

#include "games/family.h"

/* Mastermind. A code is its digits read as one number, such as 1161. */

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

/* What the solvers read in a position, and the notes that they leave. */

enum {
    NOTE_CODES,       /* how many are still possible; in a review, after the move */
    NOTE_CONTRADICTS, /* the number of an earlier guess that ruled this one out, or 0 */
};

/* The guesses that may still be made. */
int clues_tries_left(const struct study *study);

/* The number of the first guess whose answer shows that `code` is not the secret, or 0. */
int clues_contradiction(const struct study *study, uint32_t code);

/* Whether the guess at that index had been made before. */
bool clues_is_repeat(const struct position *position, int index);

/* The pieces of the board that Mastermind's other screens show too. */

/* A code of 0 is hidden, and shows as question marks. */
void mastermind_pegs(struct page *page, uint32_t code, int pegs, bool spaced);

/* The secret of a game that is over, or 0 if it is partial and does not show it. */
uint32_t mastermind_shown_secret(const struct game *game);

void mastermind_marks(struct page *page, struct marks marks);
void mastermind_marks_in_words(struct page *page, struct marks marks);

/* As fields. */
void mastermind_json_marks(struct buf *out, struct marks marks);
void mastermind_json_sizes(struct buf *out, struct rules rules);

/* The hooks of mastermind_table that other files hold. */
void mastermind_table_board(struct page *page, const struct table_column *columns, int count);
void mastermind_table_prompt(struct page *page, const struct position *position);
void mastermind_table_tell(struct page *page, const char *name, const struct position *position,
                           bool whole_turn);
struct move mastermind_casual_move(const struct position *position, uint64_t whim);

/* What a player of Mastermind types. */

/* About a position. */
extern const struct problem problem_bad_guess;
