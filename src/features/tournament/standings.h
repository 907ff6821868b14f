/* A tournament as its players, the projector and the admin see it. */
#pragma once

#include "features/tournament/reply.h"

/* Fills in the reply, to be released with standings_release. `account` is the asker's, or NULL.
 * Only the admin's has every row, real names and no freeze. */
void standings_make(struct reply_tournament *reply, const struct tournament *tournament,
                    const struct account *account, bool admin);
void standings_release(struct reply_tournament *reply);

/* Answers the client, who may be NULL, with that. */
void standings_reply(struct client *client, const struct tournament *tournament,
                     enum tournament_occasion occasion);

/* Tells the entrants who are in a terminal who won a tournament that has ended. If the coach has
 * yet to say, it is put in `untold` instead, and this is to be called again. */
void winner_tell(struct tournament *tournament);
