/* Whom a tournament is for: its class, its group, the absent, and those whom the admin names. */
#pragma once

#include "features/tournament/tournament.h"

/* Why the account may not join now, or NULL. The problem's `word` is the tournament's id. */
const struct problem *tournament_refuses(const struct tournament *tournament,
                                         const struct account *account);

/* Whether the player belongs on its roll call, be it locked or ended. */
bool tournament_expects(const struct tournament *tournament, const struct player *player);

/* The same, for one player after another: what a make-up makes up for is looked for once, and kept
 * in `column`. That starts zeroed, and its `others` is to be freed. */
struct column {
    bool gathered;
    size_t count;
    const struct tournament **others;
};
bool tournament_expects_with(const struct tournament *tournament, const struct player *player,
                             struct column *column);

/* Whether the admin has admitted the player by name; and doing so, in memory. */
bool tournament_has_admitted(const struct tournament *tournament, uint32_t player);
void tournament_admit(struct tournament *tournament, uint32_t player);
