/* The winner of a tournament that has ended. */
#pragma once

#include "features/tournament/tournament.h"

/* Tells the entrants who are in a terminal. If the coach has yet to say who won, it sets
 * `winner_untold` instead, and is to be called again. */
void winner_tell(struct tournament *tournament);
