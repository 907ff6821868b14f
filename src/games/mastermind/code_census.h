/* The codes that are still possible on a Mastermind board of any size. */
#pragma once

#include "games/mastermind/mastermind.h"

enum { SAMPLE_MAX = 2048 };

struct census {
    int64_t count; /* exact */
    int sampled;   /* all of them if they fit, else at least half of SAMPLE_MAX, evenly spread */
    uint8_t sample[SAMPLE_MAX][PEGS_MAX];
};

void census_take(struct census *census, const struct position *position);
