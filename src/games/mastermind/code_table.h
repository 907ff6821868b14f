/* The answer to every guess from every secret, and so the parts into which a guess cuts a set of
 * codes. Codes are numbered from 0, in increasing order. */
#pragma once

#include "games/mastermind/mastermind.h"
#include "games/mastermind/symmetry.h"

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
