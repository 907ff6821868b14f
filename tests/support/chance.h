/* Seeded chance for the property tests: every run makes the same choices, so a failure repeats. */
#pragma once

#include "unit.h"

/* From 0 to `bound` - 1, by Knuth's linear congruential generator. */
static inline unsigned chance_below(unsigned bound)
{
    static uint64_t state = 1;

    state = state * UINT64_C(6364136223846793005) + UINT64_C(1442695040888963407);
    return (unsigned)(state >> 33) % bound;
}

/* A game on a new seed. One in four has a deal. */
static inline void chance_start(struct game *game, struct rules rules)
{
    struct game_bounds bounds = game_bounds(rules);
    unsigned dealt = chance_below(4) == 0 ? chance_below(bounds.deal + 1) : 0;
    unsigned faces = 1 + chance_below(bounds.digit); /* few faces make bonuses and jokers */
    char deal[DEAL_MAX + 1] = "";
    uint8_t seed[SEED_BYTES];

    for (size_t i = 0; i < SEED_BYTES; i++)
        seed[i] = (uint8_t)chance_below(256);
    for (size_t i = 0; i < dealt; i++)
        deal[i] = (char)('0' + bounds.digit - chance_below(faces));
    assert_true(game_start(game, rules, seed, deal));
}

/* Mostly a code of the rule set; at times one with a peg too few, or a color too many. */
static inline uint32_t chance_code(struct rules rules)
{
    unsigned pegs = sizes_of(rules).pegs - (chance_below(8) == 0);
    unsigned colors = sizes_of(rules).colors + (chance_below(8) == 0);
    uint32_t code = 0;

    for (unsigned i = 0; i < pegs; i++)
        code = 10 * code + (1 + chance_below(colors)) % 10;
    return code;
}

/* A move, legal or not; at times of a kind that the family does not have. */
static inline struct move chance_move(struct rules rules)
{
    if (chance_below(400) == 0)
        return (struct move){MOVE_RESIGN};
    if (chance_below(8) == 0)
        return (struct move){MOVE_KINDS - 1};
    if (family_of(rules) == &mastermind_family)
        return (struct move){MOVE_GUESS, chance_code(rules)};
    if (chance_below(2) == 0)
        return (struct move){MOVE_REROLL, chance_below(ALL_DICE + 2)};
    return (struct move){MOVE_SCORE, chance_below(BOXES + 1)};
}

/* Plays one legal move of a game in progress. */
static inline void chance_play(struct game *game)
{
    while (game_play(game, chance_move(game->position.rules)) != MOVE_OK)
        continue;
}
