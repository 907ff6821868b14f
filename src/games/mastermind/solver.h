/* Mastermind's solvers. */
#pragma once

#include "games/mastermind/mastermind.h"

/* The codes that are still possible on a Mastermind board of any size. */

enum { SAMPLE_MAX = 2048 };

struct census {
    int64_t count; /* exact */
    int sampled;   /* all of them if they fit, else at least half of SAMPLE_MAX, evenly spread */
    uint8_t sample[SAMPLE_MAX][PEGS_MAX];
};

void census_take(struct census *census, const struct position *position);

/* Good play at Mastermind on boards too large to solve, within a fixed amount of work. */

struct code_estimate;

struct code_estimate *code_estimate_new(void);
void code_estimate_free(struct code_estimate *estimate);
void code_estimate_study(struct code_estimate *estimate, struct study *study);

/* How many codes are still possible. This is exact, on a board of any size. */
int64_t code_estimate_count(const struct position *position);

/* Which Mastermind guesses amount to the same. Two do if reordering the pegs and
 * renaming the colors turns one into the other, and leaves every earlier guess as it was. */

enum { SOLVED_PEGS = 4, SOLVED_COLORS = 6, PEG_ORDERS_MAX = 24 };

struct relabeling {
    uint8_t peg[SOLVED_PEGS];         /* where each peg of the image comes from */
    uint8_t color[SOLVED_COLORS + 1]; /* what each color becomes; 0 while it is free */
};

struct symmetry {
    int pegs;
    unsigned
        unused; /* colors in no guess so far, one bit each: any of them is as good as another */
    int count;
    struct relabeling kept[PEG_ORDERS_MAX];
};

void symmetry_init(struct symmetry *symmetry, int pegs, int colors);

/* Narrows it to the relabelings that also leave `guess` as it is. */
void symmetry_fix(struct symmetry *symmetry, const uint8_t *guess);

/* Whether no two guesses amount to the same. */
static inline bool symmetry_is_trivial(const struct symmetry *symmetry)
{
    return symmetry->count == 1 && (symmetry->unused & (symmetry->unused - 1)) == 0;
}

/* Whether `guess` is the lowest of those that amount to the same. */
bool symmetry_is_lowest(const struct symmetry *symmetry, const uint8_t *guess);

/* One of its relabelings, with no color left free, that turns `guess` into that lowest one. */
struct relabeling symmetry_lowering(const struct symmetry *symmetry, const uint8_t *guess);

void relabeling_apply(const struct relabeling *relabeling, int pegs, const uint8_t *code,
                      uint8_t *image);

/* Makes `relabeling` do what it did, and then what `next` does. Neither has a free color. */
void relabeling_chain(struct relabeling *relabeling, int pegs, const struct relabeling *next);

/* The answer to every guess from every secret, and so the parts into which a guess cuts a set of
 * codes. Codes are numbered from 0, in increasing order. */

enum { CODES_MAX = 1296, ANSWERS = 16, WIN = 0, PARTS_MAX = 13, GUESS_LANES = 8 };

struct code_set {
    int count;
    const uint16_t *codes;
    int tries; /* left to find the secret; CODES_MAX is as good as no limit */
};

/* A figure for each of a few guesses in a row. */
typedef int16_t guess_lanes __attribute__((vector_size(GUESS_LANES * sizeof(int16_t))));

struct code_table {
    int pegs, count;
    uint8_t digits[CODES_MAX][SOLVED_PEGS];
    /* A row for each code. It makes no difference which of two codes is the secret. */
    uint8_t *answers;
    guess_lanes *bits; /* the same, as 1 << answer */
    int width;         /* of a row of those */
};

/* A guess's merit is the number of answers that it may get, a win counting for two. */
union merits {
    int16_t of[CODES_MAX];
    guess_lanes lanes[CODES_MAX / GUESS_LANES];
};

void code_table_init(struct code_table *table, int pegs, int colors);
void code_table_release(struct code_table *table);

/* Marks as a number below ANSWERS. */
int code_table_answer(const struct code_table *table, struct marks marks);

static inline const uint8_t *code_table_row(const struct code_table *table, int guess)
{
    return table->answers + (size_t)guess * (size_t)table->count;
}

/* Counts the codes for each answer, and returns one bit for each answer that has any. */
unsigned code_table_count(const struct code_table *table, struct code_set set, int guess,
                          uint16_t sizes[ANSWERS]);

/* Sorts the set into `room` by answer. Returns how many parts, a win apart; the largest is first.
 */
int code_table_cut(const struct code_table *table, struct code_set set, int guess, uint16_t *room,
                   struct code_set parts[ANSWERS]);

/* The greatest merit among the set's own codes. */
int code_table_own_merit(const struct code_table *table, struct code_set set);

/* The merits of all guesses. Returns the greatest. */
int code_table_merits(const struct code_table *table, struct code_set set, union merits *merits);

/* The least number of guesses that finds every code of a set, summed over the
 * set. That sum is the set's cost. A code that is not found within the tries left counts for one
 * guess more than those, which is what scores 0. */

enum { NO_LIMIT = 1 << 20 };

/* A guess, with a cost that it cannot beat. */
struct candidate {
    uint16_t guess;
    uint16_t bound;
    bool possible; /* it is in the set, and may win at once */
};

struct code_search {
    struct code_table table;
    uint64_t keys[CODES_MAX];
    struct memo *memo; /* of a fixed size. Only speed depends on what it holds */
    size_t memo_size;
};

void code_search_init(struct code_search *search, int pegs, int colors);
void code_search_release(struct code_search *search);

/* The set's cost. Here and below, the set must have a try left. */
int code_search_cost(struct code_search *search, struct code_set set,
                     const struct symmetry *symmetry);

/* The set's cost when `guess` comes first, if that is below `limit`; else `limit` or more. */
int code_search_try(struct code_search *search, struct code_set set,
                    const struct symmetry *symmetry, int guess, int limit);

/* The guesses that may cost less than `limit`, the most promising first. Returns how many. */
int code_search_candidates(const struct code_search *search, struct code_set set,
                           const struct symmetry *symmetry, int limit,
                           struct candidate *candidates);

/* The guess that was last kept for the set, or -1 if there was none or it has been forgotten. */
int code_search_choice(struct code_search *search, struct code_set set);
void code_search_keep_choice(struct code_search *search, struct code_set set, int guess);

/* Perfect play at Mastermind, up to SOLVED_PEGS and SOLVED_COLORS. */

struct code_solver;

struct code_solver *code_solver_new(int pegs, int colors);
void code_solver_free(struct code_solver *solver);

/* With `unlimited`, as if play went on past the last try, scoring below 0. */
void code_solver_study(struct code_solver *solver, struct study *study, bool unlimited);

/* Numbers that look random and are the same on every run (SplitMix64), so that
 * a position always gets the same advice. */

static inline uint64_t scramble_next(uint64_t *state)
{
    uint64_t bits = *state += 0x9e3779b97f4a7c15;

    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}
