/* The settings of a tournament, as the admin types them. A reader that returns false has answered
 * with the error. */
#pragma once

#include "features/tournament/tournament.h"

enum { GAMES_MAX = 100, BOT_GAMES_MAX = 1000, ATTEMPTS_MAX = 20 };

/* The game and the options of `tournament create`, over the defaults or what `makeup=` copies.
 * Leaves the id, the seed and the state to the caller. */
bool request_settings(struct request *request, struct tournament_record *record);

/* A date to come. */
bool request_due(struct request *request, const char *text, int64_t *date);

bool request_duration(struct request *request, const char *text, int64_t *duration);
