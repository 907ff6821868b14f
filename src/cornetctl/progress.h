/* A bar on standard error, if that is a terminal. Elsewhere it shows nothing. */
#pragma once

#include "cornetctl/link.h"

struct progress {
    const char *label; /* NULL if nothing is to be shown */
    int64_t next_at;   /* of the next drawing */
    int width;         /* of the last */
};

struct progress progress_start(const struct link *link, const char *english, const char *french);

/* Cheap enough to call for each item. A `total` of 0 is unknown, and leaves the count alone. */
void progress_show(struct progress *progress, int64_t done, int64_t total);

/* Wipes the bar, as must be done before anything else is printed. It may be shown again. */
void progress_clear(struct progress *progress);
