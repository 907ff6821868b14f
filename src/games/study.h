/* Private to coach/: the one question that each solver answers. */
#pragma once

#include "games/advice.h"

struct study {
    /* Asked. */
    const struct position *position;
    int wanted;                /* choices, from 1 to ADVICE_CHOICES */
    const struct move *played; /* a legal move to value as well, or NULL */
    bool unlimited; /* exact Mastermind: as if play went on past the last try, scoring below 0 */

    /* Answered. Each value is the expected final score once that move is chosen. */
    int count;
    struct move moves[ADVICE_CHOICES];
    double values[ADVICE_CHOICES];
    double played_value;
    int64_t codes;
};

/* Keeps the move if it is among the best. On a tie the earlier offer stays ahead. */
void study_offer(struct study *study, struct move move, double value);

/* Mastermind: the guesses that may still be made. */
int study_tries_left(const struct study *study);

/* Mastermind: the number of the first guess whose answer shows that `code` is not the secret,
 * or 0. */
int study_contradiction(const struct study *study, uint32_t code);

/* Mastermind: whether the guess at that index had been made before. */
bool study_is_repeat(const struct position *position, int index);
