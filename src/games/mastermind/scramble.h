/* Numbers that look random and are the same on every run (SplitMix64), so that
 * a position always gets the same advice. */
#pragma once

#include <stdint.h>

static inline uint64_t scramble_next(uint64_t *state)
{
    uint64_t bits = *state += 0x9e3779b97f4a7c15;

    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
    return bits ^ bits >> 31;
}
