/* The coach. It is given positions and never a deck, so it cannot know a secret or the draws to
 * come. Tables are built when first needed. One thread at a time may use a coach. */
#pragma once

#include "games/advice.h"

struct coach;

struct coach *coach_new(void);
void coach_free(struct coach *coach);

/* If not, the coach's figures for that rule set are estimates. */
bool coach_is_exact(struct rules rules);

/* Whether skill in that rule set is fair enough to rank and to mark by. */
bool coach_can_mark(struct rules rules);

/* How many games it takes for the better of two close players to have the higher skill 95 times in
 * 100, as doc/coach.md measures it. 0 if they would not fit in a lesson, or were not measured. */
int coach_games_to_trust(struct rules rules);

/* What perfect play averages over a whole game. */
double coach_par(struct coach *coach, struct rules rules);

/* The game must be in progress. */
void coach_advise(struct coach *coach, const struct position *position, struct advice *advice);

/* The game must be over. */
void coach_review(struct coach *coach, const struct trail *trail, struct review *review);

/* The skill of a finished game, where the coach is exact, if play could have gone on past the rule
 * set's limit; NaN in a family that has no such figure. Tournaments and exports may hold skills
 * that were reckoned so. */
double coach_unlimited_skill(struct coach *coach, const struct trail *trail);
