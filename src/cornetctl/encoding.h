/* From the bytes that a spreadsheet saved to UTF-8, by ICU: iconv fails in a static program. */
#pragma once

#include "cornetctl/fault.h"

/* Fills an empty `text`. With a NULL `name`, the bytes are UTF-8, UTF-16 or Windows-1252.
 * Returns the name that was used, or NULL if there is no such encoding. Whether it was the right
 * one shows in the result: see spelling.h. */
const char *encoding_convert(const char *bytes, size_t length, const char *name, struct buf *text,
                             struct fault *fault);
