/* The two clocks, in microseconds. */
#pragma once

#include <stdint.h>

#define SECOND INT64_C(1000000)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

/* For durations: it never goes back. */
int64_t clock_steady(void);

/* For dates: time since 1970, UTC. */
int64_t clock_wall(void);
