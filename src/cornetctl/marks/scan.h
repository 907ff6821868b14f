/* Reading a JSON export from end to end, with one game in memory at a time. */
#pragma once

#include <jansson.h>

#include "cornetctl/marks/source.h"

typedef void scan_visitor(void *context, const json_t *game);

/* Gives `visit` each item of the array `games`, and returns the document with that array left
 * empty. NULL if it is not valid JSON, repeats a key, or has a part that is too large. */
json_t *scan_export(struct source *source, scan_visitor *visit, void *context, struct fault *fault);
