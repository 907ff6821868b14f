/* What can go wrong at a table. */
#pragma once

#include "render/problem.h"

/* `word` is a table's id. */
extern const struct problem problem_at_a_table, problem_not_at_that_table, problem_table_reserved,
    problem_table_started, problem_table_ended, problem_table_not_ended, problem_table_not_started;

/* `word` is a name. */
extern const struct problem problem_not_host, problem_not_free, problem_rival_left,
    problem_already_seated, problem_nothing_to_watch;

/* `word` is a rule set's id. */
extern const struct problem problem_no_table_game, problem_too_few_players;

/* `about` is the struct rules. */
extern const struct problem problem_bad_style;

extern const struct problem problem_no_such_table, problem_no_table, problem_no_seat,
    problem_not_your_turn, problem_adjourned, problem_in_tournament, problem_own_rival,
    problem_bad_seats, problem_swap_seats, problem_bad_clock, problem_bad_house,
    problem_bad_private, problem_table_just_ended, problem_games_unfinished,
    problem_nothing_to_choose, problem_too_many_tables, problem_too_many_watchers,
    problem_too_many_invitations, problem_no_hint_at_table, problem_table_goes_on;
