/* Good play at Mastermind on boards too large to solve, within a fixed amount of work. */
#pragma once

#include "coach/study.h"

void code_estimate_study(struct study *study);

/* How many codes are still possible. This is exact, on a board of any size. */
int64_t code_estimate_count(const struct position *position);
