/* A ranking whose values have no bound, unlike a board's. It is a sorted array: a rank is a binary
 * search, and a change shifts pointers, which for a hall of thousands takes a microsecond or two.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* It belongs to the caller, and must not change while it is on a ladder. */
struct rung {
    int64_t value;   /* the highest comes first */
    int64_t ties[3]; /* then the lowest of these, in turn; no two rungs have all the same */
    bool marked;
};

/* Zeroed, it is empty. */
struct ladder {
    int count;
    int marked; /* of those */
    const struct rung **rungs;
};

void ladder_insert(struct ladder *ladder, const struct rung *rung);

/* Nothing happens if it is not there. */
void ladder_remove(struct ladder *ladder, const struct rung *rung);

/* To fill a ladder at once: append its rungs, then sort it before any other use. */
void ladder_append(struct ladder *ladder, const struct rung *rung);
void ladder_sort(struct ladder *ladder);

/* Empties it, and frees its array. */
void ladder_clear(struct ladder *ladder);

/* How many rungs come before that one, which need not be there. */
int ladder_place(const struct ladder *ladder, const struct rung *rung);

/* From 1. Equal values share a rank. */
int ladder_rank(const struct ladder *ladder, int64_t value);
