/* Whose marks each row of a list gets. A row in doubt gets nobody's. */
#pragma once

#include "base/identify.h"
#include "cornetctl/lists/roster.h"
#include "cornetctl/marks/gradebook.h"

/* For each entry of the roster, a student's place in the book or NOBODY; to be freed. Notes name
 * those rows, and the students whose marks have no row. `first` is as for `identify`, and `same` is
 * the option of that name, or NULL. Returns NULL if that is wrong, or no row is anybody. */
int *pairing_make(const struct roster *roster, const struct gradebook *book, enum clue first,
                  const char *same, struct buf *notes, struct fault *fault);
