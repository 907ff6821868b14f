/* Copying a list with a few cells changed or added, and every other byte as it was. */
#pragma once

#include <unicode/ucnv.h>

#include "cornetctl/fault.h"

struct span {
    const char *start, *end;
    bool quoted;
};

struct sheet {
    const char *copied, *at, *end; /* of the original: how far it is copied, and how far read */
    int line;
    UChar32 last; /* character read */
    char separator;
    const char *encoding;
    UConverter *reader, *writer;
    struct span *cells; /* of the current row */
    int width;
    struct buf *out;
};

/* The sheet is to be closed even on failure. `encoding` is one that ICU knows. */
bool sheet_open(struct sheet *sheet, const char *bytes, size_t length, const char *encoding,
                char separator, struct buf *out, struct fault *fault);

/* Copies what is left. */
void sheet_close(struct sheet *sheet);

/* Whether the file's encoding can hold this UTF-8 text. */
bool sheet_can_hold(const struct sheet *sheet, const char *text);

/* Goes to the row that starts on that line, which is after the current row. */
void sheet_seek(struct sheet *sheet, int line);

/* Replaces a cell of the current row, within its quotes if it has some. A short row gets the cells
 * that it lacks. Cells are set from left to right. */
void sheet_set(struct sheet *sheet, int column, const char *text);

/* Adds text at the end of the current row, once that has `width` cells. */
void sheet_append(struct sheet *sheet, int width, const char *text);
