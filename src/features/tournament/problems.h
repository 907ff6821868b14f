/* What can go wrong with a tournament. */
#pragma once

#include "render/problem.h"

/* For an entrant. `word` is the tournament's id or, where the game matters, its rule set's. */
extern const struct problem problem_no_such_tournament, problem_not_seated, problem_not_started,
    problem_paused, problem_paused_by_id, problem_lesson_first, problem_own_time_up,
    problem_time_up, problem_tournament_ended, problem_wrong_game, problem_seated_elsewhere,
    problem_bots_only, problem_people_only, problem_class_only, problem_locked, problem_removed,
    problem_no_game_left, problem_coach_closed_to_deals, problem_coach_closed_to_you,
    problem_coach_closed_in_game, problem_coach_closed_same_deals;

/* For the admin. */
extern const struct problem problem_not_an_entrant, problem_already_started, problem_no_time_limit;

/* About homework and attempts. `word` is the tournament's id, and `limit` its attempts. */
extern const struct problem problem_not_homework, problem_has_a_date, problem_date_gone,
    problem_not_entered, problem_homework_stays, problem_attempt_unfinished,
    problem_no_attempt_left;
