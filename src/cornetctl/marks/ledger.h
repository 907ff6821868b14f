/* Fetching what a gradebook is made from. */
#pragma once

#include "cornetctl/link.h"

/* The class's `gradebook` reply once every game is graded. Each student gains `skills`, which has
 * a number for each of `tournaments`, or null for an absence. If `only` is not NULL, the student
 * who plays under that name is kept alone. Otherwise says why, and returns NULL. */
json_t *ledger_fetch(struct link *link, const char *class, const char *only);
