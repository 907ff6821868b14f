/* What a class got wrong, gathered from the reviews of its games. */
#pragma once

#include "games/advice.h"

enum mistake_kind {
    MISTAKE_SCORED_EARLY,
    MISTAKE_THREW_AGAIN,
    MISTAKE_WRONG_DICE,
    MISTAKE_WRONG_BOX,
    MISTAKE_WEAK_OPENING,
    MISTAKE_CONTRADICTION,
    MISTAKE_WEAK_GUESS,
};

enum { MISTAKE_KINDS = MISTAKE_WEAK_GUESS + 1, DEBRIEF_COSTLIEST = 3 };

struct mistake {
    struct position position;
    struct verdict verdict; /* a loss of 0 is no mistake */
};

struct habit {
    enum mistake_kind kind;
    int count;
    double loss; /* in all */
    struct mistake worst;
};

/* Starts zeroed. */
struct debrief {
    int games, moves;
    struct habit habits[MISTAKE_KINDS];
    struct mistake costliest[DEBRIEF_COSTLIEST];
};

void debrief_add(struct debrief *debrief, const struct trail *trail, const struct review *review);

/* After the last game: puts the most common habits first. */
void debrief_sort(struct debrief *debrief);
