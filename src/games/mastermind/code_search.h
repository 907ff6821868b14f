/* The least number of guesses that finds every code of a set, summed over the
 * set. That sum is the set's cost. A code that is not found within the tries left counts for one
 * guess more than those, which is what scores 0. Codes are numbered from 0, in increasing order. */
#pragma once

#include "games/mastermind/mastermind.h"
#include "games/mastermind/symmetry.h"

enum { CODES_MAX = 1296, ANSWERS = 16, NO_LIMIT = 1 << 20 };

struct code_set {
    int count;
    const uint16_t *codes;
    int tries; /* left to find the secret; CODES_MAX is as good as no limit */
};

/* A guess, with a cost that it cannot beat. */
struct candidate {
    uint16_t guess;
    uint16_t bound;
    bool possible; /* it is in the set, and may win at once */
};

struct code_search {
    int pegs, code_count;
    uint8_t digits[CODES_MAX][SOLVED_PEGS];
    uint8_t *answers; /* for each guess, a row with the answer from each secret */
    uint64_t keys[CODES_MAX];
    struct memo *memo;
    size_t memo_size;
};

void code_search_init(struct code_search *search, int pegs, int colors);
void code_search_release(struct code_search *search);

/* Marks as a number below ANSWERS, which is 0 for a win. */
int code_search_answer(const struct code_search *search, struct marks marks);

/* The guesses worth trying on the set, the most promising first. Returns how many. Here and below,
 * the set must have a try left. */
int code_search_candidates(const struct code_search *search, struct code_set set,
                           const struct symmetry *symmetry, struct candidate *candidates);

/* The set's cost when `guess` comes first, if that is below `limit`; else `limit` or more. */
int code_search_try(struct code_search *search, struct code_set set,
                    const struct symmetry *symmetry, int guess, int limit);
