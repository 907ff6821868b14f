/* Perfect play at Yam's, for any rule set, worked out from the game's own rules. */
#pragma once

#include "games/yams/yams.h"

struct dice_solver;

/* Builds the whole table. */
struct dice_solver *dice_solver_new(struct rules rules);
void dice_solver_free(struct dice_solver *solver);

double dice_solver_par(const struct dice_solver *solver);
void dice_solver_study(struct dice_solver *solver, struct study *study);
