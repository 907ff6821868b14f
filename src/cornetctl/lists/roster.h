/* A class list, read from a file as it was saved. doc/marks.md says what is accepted. */
#pragma once

#include "cornetctl/lists/grouping.h"

enum { ROSTER_STUDENTS_MAX = 10000, ROSTER_MEGABYTES_MAX = 10 };

struct roster_entry {
    int line;
    char *id, *real_name, *email, *group; /* "" for none */
};

struct roster {
    bool nameless; /* set beforehand if ids or emails may do; stays set if there are no names */
    bool guessed;  /* the encoding is one that nothing has confirmed */
    struct roster_entry *entries;
    size_t count;
    struct grouping grouping; /* of which the caller may set `choice` beforehand */
    struct buf summary;       /* what was understood, in lines for people */
};

/* Fills a zeroed roster, to be freed even on failure. No two entries share an id or an email.
 * `encoding` is NULL unless the user has named one. */
bool roster_parse(struct roster *roster, const char *bytes, size_t length, const char *encoding,
                  struct fault *fault);
void roster_free(struct roster *roster);
