/* `class export CLASS`, with the options that doc/marks.md lists. */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"

/* Those from TERM_COLUMN on go with TERM_INTO. */
enum { TERM_FORMAT, TERM_FILE, TERM_INTO, TERM_TITLE, TERM_COLUMN };
enum { TERM_ENCODING = TERM_COLUMN + 1, TERM_MATCH, TERM_SAME, TERM_OPTIONS };

struct term {
    const char *class;
    const char *options[TERM_OPTIONS]; /* NULL where not given */
    struct buf *list;                  /* the bytes of the file that TERM_INTO names */
    struct buf *notes;                 /* takes the warnings, a line each */
};

/* Appends the export to `out`, and touches no file. Otherwise says why. */
bool term_make(struct buf *out, struct link *link, struct term *term);

bool term_run(struct link *link, const struct words *words, const char *line);
