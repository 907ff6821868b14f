/* A function that a course has its students write, and the cases that put it to the test. */
#pragma once

#include "games/deck.h"
#include "games/family.h"

enum { QUESTION_SIZE = 32, ANSWER_SIZE = 4 };

/* The line that a program reads, and the one that it must print. Neither holds a comma. */
struct exercise_case {
    char question[QUESTION_SIZE], answer[ANSWER_SIZE];
};

struct exercise_series {
    const char *label, *label_fr;
    int count;

    /* Gives the case `index`, from 0. The same seed gives the same case. */
    void (*pose)(int variant, int index, const uint8_t seed[SEED_BYTES], struct exercise_case *out);
    int variant;
};

struct exercise {
    const char *name;                     /* stored, and a gradebook's column: it never changes */
    const struct exercise_series *series; /* from simple to hard */
    int series_count;
    int required; /* the first series, which make a pass; the others are optional */
};

/* Those of all families, in the registry's order; NULL past the last. */
const struct exercise *exercise_at(size_t index);

/* NULL if there is none. */
const struct exercise *exercise_find(const char *name);

/* For `pose`: a number that looks random, and is the same for the same seed and `key`. */
uint64_t exercise_draw(const uint8_t seed[SEED_BYTES], int key);
