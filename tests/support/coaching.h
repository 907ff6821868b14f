/* What the coach's unit tests share: one coach, since its tables take time to build. */
#pragma once

#include "chance.h"
#include "games/games.h"

static struct coach *coach;

static inline int coaching_start(void **state __attribute__((unused)))
{
    coach = coach_new();
    return 0;
}

static inline int coaching_stop(void **state __attribute__((unused)))
{
    coach_free(coach);
    return 0;
}

static inline struct advice advise(const struct game *game)
{
    struct advice advice;

    coach_advise(coach, &game->position, &advice);
    return advice;
}

static inline struct review review_of(const struct game *game)
{
    struct trail trail;
    struct review review;

    game_trail(game, &trail);
    coach_review(coach, &trail, &review);
    return review;
}
