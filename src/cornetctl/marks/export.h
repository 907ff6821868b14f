/* `tournament export ID [format=excel|csv|moodle|json]`. */
#pragma once

#include "base/words.h"
#include "cornetctl/marks/parcel.h"

/* Of the JSON export, whose layout doc/marks.md gives. Version 2 tells the attempt that ranks from
 * the one that gives the mark, so an export with a single attempt is still of version 1. */
enum { EXPORT_VERSION = 2 };

/* Appends the file to `out`, and warnings to `notes`, a line each. Otherwise says why. */
bool export_make(struct parcel *out, struct link *link, const char *id, const char *format,
                 struct buf *notes);

bool export_run(struct link *link, const struct words *words, const char *line);
