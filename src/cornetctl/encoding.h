/* From the bytes that a spreadsheet saved to UTF-8. iconv would fail in a static binary. */
#pragma once

#include "cornetctl/fault.h"

/* Appends the text, with no byte order mark, no NUL, and LF after every line.
 * Returns the name of the encoding that it found, or NULL if the bytes are not text. */
const char *encoding_decode(const char *bytes, size_t length, struct buf *text,
                            struct fault *fault);
