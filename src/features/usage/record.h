/* How much the server was used, as plain values that can be copied into a job. */
#pragma once

#include <stdint.h>

/* In the order of the table's columns. */
enum use { USE_FINISHED, USE_STARTED, USE_MOVES, USE_PLAYERS, USE_TABLES, USE_PEAK, USES };

struct uses {
    int64_t of[USES];
};

/* Counts add up, but of two peaks the higher stands. */
static inline void uses_add(struct uses *sum, const struct uses *more)
{
    for (int use = 0; use < USE_PEAK; use++)
        sum->of[use] += more->of[use];
    if (more->of[USE_PEAK] > sum->of[USE_PEAK])
        sum->of[USE_PEAK] = more->of[USE_PEAK];
}
