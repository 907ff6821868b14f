/* Telling a cell that is wrapped over lines from rows that stray quotes have made one cell of. */
#pragma once

#include "cornetctl/fault.h"
#include "cornetctl/lists/header.h"

/* How a text was read. */
struct reading {
    const struct row *header; /* or NULL */
    char separator;
    const int *columns; /* of each field */
};

/* Refuses the second. */
bool quotes_check(const struct reading *reading, const char *text, struct fault *fault);
