/* What is left of a tournament once its class is forgotten: its settings and title. It loses its
 * group, its admissions and its personal dates, and ends if it was under way. Another change, a
 * refused write or a crash may come between, so the timekeeper goes by `must_end` until it has. */
#pragma once

#include "features/tournament/tournament.h"

bool tournament_is_orphan(const struct tournament *tournament);

/* The hook `forgotten` of features/player/player.h: does in memory what entries_erasure does. */
void orphans_settle(struct server *server);
