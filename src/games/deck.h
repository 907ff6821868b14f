/* Where a game's chance comes from: the digits of a practice deal, then a keyed hash of the seed.
 * doc/rules.md gives the function, which never changes. */
#pragma once

#include <stdint.h>

enum { SEED_BYTES = 32, DEAL_MAX = 300, DECK_SLOTS = 8 };

struct deck {
    uint8_t seed[SEED_BYTES];
    uint16_t deal_length;        /* 0 in an ordinary game */
    uint16_t dealt;              /* digits of the deal already drawn */
    uint16_t deal[DEAL_MAX / 5]; /* five digits each, in base 9: every game carries this */
};

/* Adds a digit to a deal that has room for it. */
void deck_add_to_deal(struct deck *deck, int digit);

/* The deal as text, valid to the end of the enclosing block. */
const char *deck_deal(const struct deck *deck, char text[DEAL_MAX + 1]);
#define DECK_DEAL(deck) deck_deal(deck, (char[DEAL_MAX + 1]){0})

/* Draws a value from 1 to `faces` into `values[slot]` for each bit of `slots`, lowest first.
 * A draw from the seed depends on `turn`, `roll` and its slot, and on nothing drawn before. */
void deck_draw(struct deck *deck, int turn, int roll, unsigned slots, int faces, uint8_t *values);

/* The seed of a tournament's game `number`, from 1. `entrant` is 0 where all get the same deals. */
void deck_derive_seed(uint8_t out[SEED_BYTES], const uint8_t seed[SEED_BYTES], uint32_t entrant,
                      int number);
