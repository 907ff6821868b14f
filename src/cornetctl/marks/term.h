/* `class export CLASS`, with the options that doc/marks.md lists. */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"

bool term_run(struct link *link, const struct words *words, const char *line);

/* The class's `gradebook` reply once every review is in. Otherwise says why, and returns NULL. */
json_t *term_fetch(struct link *link, const char *class);
