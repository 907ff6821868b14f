/* Perfect play at Mastermind, up to SOLVED_PEGS and SOLVED_COLORS. */
#pragma once

#include "games/mastermind/clues.h"
#include "games/mastermind/symmetry.h"

struct code_solver;

struct code_solver *code_solver_new(int pegs, int colors);
void code_solver_free(struct code_solver *solver);

/* With `unlimited`, as if play went on past the last try, scoring below 0. */
void code_solver_study(struct code_solver *solver, struct study *study, bool unlimited);
