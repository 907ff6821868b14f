/* The teacher's own list, with the marks in it. It goes from bytes to bytes. */
#pragma once

#include "base/identify.h"
#include "cornetctl/marks/gradebook.h"

struct filling {
    const char *bytes;
    size_t length;
    const char *encoding, *same; /* as for an import, or NULL */
    enum clue first;             /* as for `identify` */
    const char *column; /* which takes the book's one column; with NULL, columns are added */
};

/* Appends the filled list to `out`, which means nothing on failure, and warnings to `notes`. */
bool fill_list(struct buf *out, const struct filling *filling, const struct gradebook *book,
               struct buf *notes, struct fault *fault);
