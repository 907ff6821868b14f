/* What a player of Mastermind types. */
#pragma once

#include "games/mastermind/mastermind.h"

/* About a position. */
extern const struct problem problem_bad_guess;
