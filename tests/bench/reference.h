/* Perfect play at Yam's the plain way: a memoised recursion in doubles, over the game's rule code.
 * It shares nothing with the coach, whose values and speed are measured against it. */
#pragma once

#include "games/yams/yams.h"

struct reference;

/* Not for a rule set whose boxes never fill. */
struct reference *reference_new(struct rules rules);
void reference_free(struct reference *reference);

/* What perfect play averages over a whole game. */
double reference_par(struct reference *reference);

/* The final score that perfect play averages from a game in progress. */
double reference_expected(struct reference *reference, const struct position *position);
