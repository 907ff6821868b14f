/* Each line pushes a date forward, and lines wait while that date is over a second ahead. */
#include "net/net.h"

enum { NANOSECONDS = 1000 };

int64_t throttle_delay(struct throttle *throttle, int rate)
{
    if (rate == 0)
        return 0;
    int64_t now = clock_steady();
    if (throttle->paid_until < now * NANOSECONDS)
        throttle->paid_until = now * NANOSECONDS;

    int64_t ahead = throttle->paid_until / NANOSECONDS - now;
    int64_t allowed = SECOND - SECOND / rate;
    return ahead > allowed ? ahead - allowed : 0;
}

void throttle_spend(struct throttle *throttle, int rate)
{
    if (rate > 0)
        throttle->paid_until += SECOND * NANOSECONDS / rate;
}
