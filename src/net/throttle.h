/* A rate limit that allows a second's worth at once. A `rate` of 0 is no limit. */
#pragma once

#include <stdint.h>

struct throttle {
    int64_t paid_until; /* in nanoseconds of the steady clock */
};

/* Microseconds until the next line may run; 0 for now. */
int64_t throttle_delay(struct throttle *throttle, int rate);
void throttle_spend(struct throttle *throttle, int rate);
