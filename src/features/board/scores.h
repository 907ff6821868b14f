/* What is stored for the boards. */
#pragma once

#include "features/player/record.h"

enum { RECENT_GAMES = 10 };

/* The value of RECENT_GAMES perfect games on the board of skill: 100%, in hundredths. */
enum { SKILL_PERFECT = 10000 };

/* A ranked game as it counts: at its end, or at its first hint. */
struct ranked_game {
    int64_t id, stamp;
    struct owner owner;
    uint16_t rules; /* as an index */
    uint16_t score;
};

/* The skill of the recent games, as they were when the coach last went through them. */
struct recent_skill {
    uint16_t value;
    uint16_t games; /* 0 until then */
    int64_t since;
};

/* One account's ranked results in one rule set. Its times are stamps. */
struct scores {
    struct owner owner;
    uint16_t rules;
    uint16_t count; /* of `recent`, oldest first */
    uint16_t recent[RECENT_GAMES];
    uint16_t best;
    int64_t total_at, best_at; /* when each value was reached */
    struct recent_skill skill;
    int64_t ungraded_at; /* of the latest game, unless `skill` has it: then 0 */
};

int scores_total(const struct scores *scores);

/* `scores` is zeroed before the first game. */
void scores_add(struct scores *scores, const struct ranked_game *game);
