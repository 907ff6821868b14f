/* What is stored for the boards. */
#pragma once

#include "features/player/record.h"

enum { RECENT_GAMES = 10 };

/* One account's ranked results in one rule set. */
struct scores {
    struct owner owner;
    uint16_t rules; /* as an index */
    uint16_t count; /* of `recent`, oldest first */
    uint16_t recent[RECENT_GAMES];
    uint16_t best;
    int64_t total_at, best_at; /* when each value was reached */
};
