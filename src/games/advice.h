/* What the coach says. doc/coach.md defines expected, loss, skill and luck. */
#pragma once

#include "games/position.h"

enum { ADVICE_CHOICES = 3 };

/* Figures that a solver leaves for its own family's lessons. */
struct notes {
    int64_t figure[2];
};

struct choice {
    struct move move;
    double loss;
};

struct advice {
    bool optimal;
    double expected;
    struct notes notes;
    int count;
    struct choice choices[ADVICE_CHOICES]; /* the best first; no two that amount to the same */
};

struct verdict {
    struct move played, best; /* the same when nothing was lost */
    double expected;          /* before the move */
    double loss;
    struct notes notes;
};

struct review {
    bool optimal;
    double expected, loss, skill, luck;
    int count;
    struct verdict steps[MOVES_MAX];
};
