/* The answer to `tournament create`: what to write on the board, and what to know beforehand. */
#pragma once

#include "features/tournament/tournament.h"

/* `admin` may be NULL. */
void briefing_send(struct client *admin, const struct tournament *tournament);

/* The warnings and the advice for a tournament of these settings, which is not created. */
void briefing_preview(struct client *admin, const struct tournament_record *record);
