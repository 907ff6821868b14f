/* What can go wrong with any request. */
#pragma once

#include "render/problem.h"

/* `about` is the struct suggestion that was made. */
extern const struct problem problem_unknown_command;

extern const struct problem problem_unknown_option, problem_repeated_option, problem_open_quote,
    problem_too_many_words, problem_line_too_long, problem_bad_encoding, problem_server_full,
    problem_address_full, problem_queue_full, problem_changing, problem_needs_cornetctl,
    problem_storage;
