/* Private to coach/: the one question that each solver answers. */
#pragma once

#include "coach/advice.h"

struct study {
    /* Asked. */
    const struct position *position;
    int wanted;                /* choices, from 1 to ADVICE_CHOICES */
    const struct move *played; /* a legal move to value as well, or NULL */

    /* Answered. Each value is the expected final score once that move is chosen. */
    int count;
    struct move moves[ADVICE_CHOICES];
    double values[ADVICE_CHOICES];
    double played_value;
    int64_t codes;
};

/* Keeps the move if it is among the best. On a tie the earlier offer stays ahead. */
void study_offer(struct study *study, struct move move, double value);

/* Mastermind: the final score of a player who needs `further` more guesses. */
double study_score_after(const struct study *study, double further);
