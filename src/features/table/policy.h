/* Whose turn it is and who has won, from the games alone. Nothing here has a state. */
#pragma once

#include "features/table/record.h"

struct turn_order {
    int closed;       /* the rounds that are over for all who still play */
    unsigned awaited; /* a bit for each seat that may move; none once every game is over */
};

struct turn_order policy_order(enum table_style style, const struct game_record *const *games,
                               int count);

/* The seats that have not resigned. If the last ones did so at once, it is those who held out
 * longest, so that there always is one. */
unsigned policy_stayers(const struct game_record *const *games, int count);

/* From 1. Equal results share a rank, and the stayers are above all others. */
void policy_rank(const struct game_record *const *games, int count, int *ranks);

/* What one table adds to the rivalries of those at it, and how many they are. A level of the house
 * counts once, by its best seat. */
int policy_rivalries(const struct table_record *table, const int *ranks,
                     struct rivalry rivalries[RIVALRIES_MAX]);
