/* Seeded games of Mastermind, as those who enter tournaments play them. */
#pragma once

#include "games/family.h"
#include "games/mastermind/mastermind.h"
#include "games/mastermind/solver.h"

enum breaker {
    BREAKER_FIXED,    /* a program that plays the first code that fits the answers */
    BREAKER_RANDOM,   /* a program that plays any code that fits */
    BREAKER_SLOPPY,   /* a person, who forgets answers as the easy house does */
    BREAKER_CARELESS, /* any code at all, so that tries run short */
    BREAKERS
};

static inline struct move breaker_move(enum breaker breaker, const struct position *position,
                                       uint64_t whim)
{
    static struct census census;

    if (breaker == BREAKER_SLOPPY)
        return mastermind_casual_move(position, whim);
    census_take(&census, breaker == BREAKER_CARELESS ? &(struct position){.rules = position->rules}
                                                     : position);
    size_t pick = breaker == BREAKER_FIXED ? 0 : whim % (size_t)census.sampled;
    return (struct move){MOVE_GUESS,
                         mastermind_code(census.sample[pick], sizes_of(position->rules).pegs)};
}

/* A whole game. `deal` picks its secret, and `whim` the player's choices. */
static inline void breaker_play(struct trail *trail, enum breaker breaker, struct rules rules,
                                int deal, uint64_t whim)
{
    uint8_t seed[SEED_BYTES] = {(uint8_t)deal, (uint8_t)(deal >> 8)};
    struct game game;

    game_start(&game, rules, seed, "");
    while (!game_is_over(&game))
        game_play(&game, breaker_move(breaker, &game.position, scramble_next(&whim)));
    game_trail(&game, trail);
}
