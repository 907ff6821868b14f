/* What can go wrong before a line is reached. */
#pragma once

#include "render/problem.h"

extern const struct problem problem_wrong_port, problem_admins_full, problem_no_such_page,
    problem_session_gone, problem_foreign_request, problem_out_of_sequence;
