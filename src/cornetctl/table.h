/* Text cut into rows and cells. Cells are safe to show, in NFC, with single spaces between their
 * words and none around. Empty rows are left out. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/buf.h"

enum { TABLE_COLUMNS_MAX = 1000 };

struct row {
    int line;    /* where it starts, from 1 */
    int width;   /* its cells, empty or not; those past TABLE_COLUMNS_MAX are dropped */
    int used;    /* the same, less the empty ones at the end */
    char *cells; /* one after the other, each ended by a NUL */
};

struct table {
    struct row *rows;
    size_t count;
    int open_quote; /* the line at which a quote that is never closed stopped the reading, or 0 */
};

/* Leaves UTF-8 text with LF after every line and no byte order mark. A NUL or a C1 control, which
 * only a misreading gives, becomes U+FFFD. */
void table_tidy(struct buf *text);

/* Reads the first `limit` rows of UTF-8 text in which every line ends with LF. */
struct table table_parse(const char *text, char separator, size_t limit);
void table_free(struct table *table);

/* "" for a column that the row does not have, such as -1. */
const char *table_cell(const struct row *row, int column);
