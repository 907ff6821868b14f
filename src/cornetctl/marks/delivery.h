/* What the commands that export have in common: their options, the wait for the coach, and where
 * the result goes. */
#pragma once

#include "base/words.h"
#include "cornetctl/marks/parcel.h"

/* Gives each of `keys`, which end with NULL, its value or NULL. Otherwise says why.
 * An empty format= is left to the caller, who can list the formats. */
bool delivery_read_options(struct link *link, const struct words *words, const char *line,
                           const char *const *keys, const char **values);

/* Waits for the games that a reply has shown to be ungraded, as long as the coach makes progress.
 * Otherwise says why. `kind` is "tournament" or "class". */
bool delivery_await_grades(struct link *link, const char *kind, const char *name);

/* Shows each line on standard error, and frees them. */
void delivery_warn(struct buf *notes);

/* Writes to the file, whole or not at all, or to standard output if `path` is NULL. */
bool delivery_write(const struct link *link, const char *path, struct parcel *parcel);
