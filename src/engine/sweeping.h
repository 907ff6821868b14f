/* Running a sweep while the server serves: a job for each slice. */
#pragma once

#include "engine/job.h"
#include "store/sweep.h"

/* The start of the caller's own job. */
struct sweeping {
    struct job job;
    struct sweep *sweep;
    bool scrub; /* the journal is emptied at the end */

    /* On the loop, unless the disk fails, which the admin is then told. `admin` may be NULL. */
    void (*finished)(const struct sweeping *sweeping, struct client *admin);

    /* This module's. */
    size_t size;
    int slices;
    enum sweep_result result;
};

/* From the `done` of the job that made the marks, whose struct has that size: carries a copy of it
 * to the end of the sweep. */
void sweeping_follow(struct server *server, struct client *admin, const struct sweeping *marking,
                     size_t size);
