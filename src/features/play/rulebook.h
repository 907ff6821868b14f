/* The rules, as `rules` explains them and `check` applies them. */
#pragma once

#include "base/words.h"
#include "games/position.h"
#include "render/problem.h"

struct reply_rules {
    bool detail; /* about `rules`; else the list */
    struct rules rules;
    bool playing; /* the reader has a game in progress */
};

struct reply_check {
    struct position position; /* its state holds the result */
};

extern const struct reply_kind reply_rules, reply_check;

/* Fills `check` from the command's words, the first of which named `rules`. A problem is about
 * `&check->position`, or is problem_usage. */
const struct problem *check_read(struct reply_check *check, struct rules rules,
                                 const struct words *words);
