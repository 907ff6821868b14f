/* The answer to `tournament create`: what to write on the board, and what to know beforehand. */
#pragma once

#include "features/tournament/tournament.h"

/* `admin` may be NULL. */
void briefing_send(struct client *admin, const struct tournament *tournament);
