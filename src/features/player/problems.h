/* What can go wrong with a name or a code. */
#pragma once

#include "render/problem.h"

enum { WRONG_CODES_MAX = 5 };

extern const struct problem problem_need_name, problem_already_named, problem_no_such_player,
    problem_bad_name, problem_name_is_code, problem_name_taken, problem_too_many_names,
    problem_official_name, problem_mixed_name, problem_name_alike, problem_signup_closed,
    problem_bare_code, problem_bad_code, problem_last_bad_code, problem_banned;
