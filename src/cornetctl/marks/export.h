/* `tournament export ID [format=excel|csv|moodle|json]`. */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"

/* Of the JSON export, whose layout doc/marks.md gives. */
enum { EXPORT_VERSION = 1 };

bool export_run(struct link *link, const struct words *words, const char *line);
