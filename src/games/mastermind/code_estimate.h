/* Good play at Mastermind on boards too large to solve, within a fixed amount of work. */
#pragma once

#include "games/mastermind/clues.h"

struct code_estimate;

struct code_estimate *code_estimate_new(void);
void code_estimate_free(struct code_estimate *estimate);
void code_estimate_study(struct code_estimate *estimate, struct study *study);

/* How many codes are still possible. This is exact, on a board of any size. */
int64_t code_estimate_count(const struct position *position);
