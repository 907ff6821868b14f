/* A workbook, .xlsx or .ods, as CSV: the text of its cells, and nothing else. */
#pragma once

#include "cornetctl/fault.h"

enum { WORKBOOK_MEGABYTES_MAX = 100, WORKBOOK_SHEETS_MAX = 200 };

struct workbook {
    size_t count;
    struct worksheet {
        char *name;
        char *part;     /* of an .xlsx: its relation's id, and then its path */
        struct buf csv; /* in UTF-8; line N is row N, and a formula is its stored value */
    } sheets[WORKBOOK_SHEETS_MAX];
};

/* Fills a zeroed workbook, to be freed even on failure. */
bool workbook_unpack(struct workbook *book, const struct buf *bytes, struct fault *fault);

/* If `bytes` are a workbook, replaces them with its sheet of that `name` or, for NULL, with the one
 * that holds a list. `*taken` is then that sheet's name, to be freed. */
bool workbook_take_sheet(struct buf *bytes, const char *name, char **taken, struct fault *fault);
