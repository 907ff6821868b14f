/* The least number of guesses that finds every code of a set, summed over the
 * set. That sum is the set's cost. A code that is not found within the tries left counts for one
 * guess more than those, which is what scores 0. */
#pragma once

#include "games/mastermind/code_table.h"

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
