/* The 462 ways to hold up to five dice, regardless of their order.
 * They are numbered by size, so that the last 252 are the whole hands. */
#pragma once

#include "games/yams/box.h"

enum { KEEPS = 462, HANDS = 252, FIRST_HAND = KEEPS - HANDS };

struct keeps {
    uint16_t first[DICE + 2];         /* of each size; then KEEPS */
    uint16_t plus[FIRST_HAND][FACES]; /* with one more die of each face */
    uint16_t minus[KEEPS][DICE];      /* with each of its dice taken out; repeats fill the row */
    struct hand hands[HANDS];
};

void keeps_init(struct keeps *keeps);

/* What is held when the dice of `thrown`, a set of places, are picked up. */
int keeps_find(const struct keeps *keeps, const uint8_t dice[DICE], unsigned thrown);
