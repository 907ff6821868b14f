/* The rows of a list that are not students: titles, totals, and what gradebooks add. */
#pragma once

#include "cornetctl/lists/layout.h"

/* `leading` is whether no student has come yet. */
bool nobody_is(const struct layout *layout, const struct row *row, bool leading);

/* Whether a cell above the header starts as titles do, with a word such as "Lycée". */
bool nobody_is_title(const char *cell);

/* Appends the line that says that the row was skipped. */
void nobody_report(const struct row *row, enum lang lang, struct buf *out);
