/* A list as a table: its rows, its header, and which column holds what. */
#pragma once

#include "cornetctl/lists/header.h"

/* Enough to tell what a list is, and what its columns hold. */
enum { TOP_ROWS = 100 };

struct layout {
    const char *encoding;
    char separator;
    int score;     /* of the header; 0 if there is none */
    size_t header; /* its place among the rows */
    int width;     /* of the widest row near the top */
    int columns[FIELDS];
    int headed[FIELDS]; /* the same, with any column that was dropped for what it holds */
    struct table table;
    struct table preamble; /* the rows before Apogée's table, up to its marker */
};

/* Fills a zeroed layout with `rows` rows at most, to be freed even on failure. `encoding` is NULL
 * unless the user has named one. */
bool layout_read(struct layout *layout, const char *bytes, size_t length, const char *encoding,
                 size_t rows, struct fault *fault);
void layout_free(struct layout *layout);

/* NULL if there is none: each row is then a whole name. */
const struct row *layout_header(const struct layout *layout);

/* Appends what was understood, in lines for people. `group` is that column, or NO_COLUMN. */
void layout_describe(const struct layout *layout, int group, enum lang lang, struct buf *out);
