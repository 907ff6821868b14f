/* What can go wrong with the admin's words. */
#pragma once

#include "render/problem.h"

/* `word` is what was typed; for a count, the option's key. */
extern const struct problem problem_bad_count, problem_bad_minutes, problem_long_title,
    problem_endless_rules, problem_no_skill, problem_bad_date, problem_unreal_date,
    problem_far_date, problem_timed_homework, problem_shared_homework, problem_makeup_copies,
    problem_class_gone, problem_group_needs_class;

/* `hint` is the server's date. */
extern const struct problem problem_past_date;

/* `about` is the class. */
extern const struct problem problem_unknown_group;

/* `hint` is the tournament's id. */
extern const struct problem problem_not_expected;
