/* The teacher's word on who a row is: `same=LINE:NAME,...` and `new=LINE,...`. */
#pragma once

#include "cornetctl/lists/roster.h"

struct settling {
    /* For each entry of the roster: its student's name in the game, "" for a newcomer, or NULL. */
    const char **same;
    char *text; /* which those point into */
};

/* Fills a zeroed settling, to be freed even on failure. Either option may be NULL. */
bool settling_read(struct settling *settling, const struct roster *roster, const char *same,
                   const char *newcomers, struct fault *fault);
void settling_free(struct settling *settling);
