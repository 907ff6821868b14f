/* What a class got wrong, gathered from the reviews of its games. */
#pragma once

#include "base/lang.h"
#include "games/advice.h"

enum { MISTAKE_KINDS = 8, DEBRIEF_COSTLIEST = 3 };

struct mistake {
    struct position position;
    struct verdict verdict; /* a loss of 0 is no mistake */
};

struct habit {
    int kind; /* one of the family's */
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

/* The habit must have been seen. */
const char *habit_name(const struct habit *habit, enum lang lang);
