/* The rows of a list that are not students: titles, totals, and what gradebooks add. */
#pragma once

#include "cornetctl/lists/layout.h"

/* For a row below the header. `leading` is whether no student has come yet. */
bool nobody_is(const struct layout *layout, const struct row *row, bool leading);
