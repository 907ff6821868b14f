/* Where a game's chance comes from: the digits of a practice deal, then a keyed hash of the seed.
 * doc/rules.md gives the function, which never changes. */
#pragma once

#include <stdint.h>

enum { SEED_BYTES = 32, DEAL_MAX = 300, DECK_SLOTS = 8 };

struct deck {
    uint8_t seed[SEED_BYTES];
    uint16_t dealt;          /* digits of the deal already drawn */
    char deal[DEAL_MAX + 1]; /* "" in an ordinary game */
};

/* Draws a value from 1 to `faces` into `values[slot]` for each bit of `slots`, lowest first.
 * A draw from the seed depends on `turn`, `roll` and its slot, and on nothing drawn before. */
void deck_draw(struct deck *deck, int turn, int roll, unsigned slots, int faces, uint8_t *values);

/* The seed of a tournament's game `number`, from 1. `entrant` is 0 where all get the same deals. */
void deck_derive_seed(uint8_t out[SEED_BYTES], const uint8_t seed[SEED_BYTES], uint32_t entrant,
                      int number);
