/* What the solvers read in a position, and the notes that they leave. */
#pragma once

#include "games/mastermind/mastermind.h"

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
