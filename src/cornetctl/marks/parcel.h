/* A file that is put together before it is handed over, so that it arrives whole or not at all.
 * A small one stays in memory, and needs no temporary folder. */
#pragma once

#include <stdio.h>

#include "base/buf.h"
#include "cornetctl/link.h"

struct parcel {
    FILE *spool;     /* its start, or NULL */
    struct buf tail; /* the rest: append here */
};

/* Moves a long tail to the spool, which is then ready to be read. Otherwise says why. */
bool parcel_spill(struct parcel *parcel, const struct link *link);

/* False if the spool cannot be read. A failed write shows in `stream`. */
bool parcel_write(struct parcel *parcel, FILE *stream);

void parcel_free(struct parcel *parcel);
