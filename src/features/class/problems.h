/* What can go wrong with a class. */
#pragma once

#include "render/problem.h"

extern const struct problem problem_no_such_class, problem_bad_class_name, problem_not_in_class,
    problem_class_full, problem_no_such_student, problem_bad_group, problem_bad_percent;
