/* What the coach says. doc/coach.md defines expected, loss, skill and luck. */
#pragma once

#include "games/position.h"

enum { ADVICE_CHOICES = 3 };

struct choice {
    struct move move;
    double loss;
};

struct advice {
    bool optimal;
    double expected;
    int64_t codes; /* Mastermind: how many are still possible */
    int count;
    struct choice choices[ADVICE_CHOICES]; /* the best first; no two that amount to the same */
};

struct verdict {
    struct move played, best; /* the same when nothing was lost */
    double expected;          /* before the move */
    double loss;
    int64_t codes;   /* Mastermind: possible after the move */
    int contradicts; /* Mastermind: the number of an earlier guess that ruled this one out, or 0 */
};

struct review {
    bool optimal;
    double expected, loss, skill, luck;
    int count;
    struct verdict steps[MOVES_MAX];
};
