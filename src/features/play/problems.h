/* What can go wrong with a game of any family. */
#pragma once

#include "render/problem.h"

/* `about` is the struct rules. */
extern const struct problem problem_bad_deal;

extern const struct problem problem_no_game, problem_other_game, problem_game_in_progress,
    problem_game_aside, problem_move_pending, problem_no_finished_game, problem_no_such_game,
    problem_no_such_host, problem_not_awaited, problem_nothing_to_leave;

/* `word` is its rule set. */
extern const struct problem problem_own_game_aside;
