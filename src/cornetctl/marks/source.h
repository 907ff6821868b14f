/* A file or a pipe as UTF-8, a block at a time, and as often as needed. It may have been through an
 * editor or a shell that changed its encoding to UTF-16 or Windows-1252. */
#pragma once

#include "cornetctl/fault.h"

struct source;

/* NULL on failure. This failure and all later ones are worded in `fault`. */
struct source *source_open(const char *path, int megabytes, struct fault *fault);
void source_close(struct source *source);

/* The next block, valid until the next call. It is empty at the end, and after a failure. */
const char *source_read(struct source *source, size_t *length);
bool source_has_failed(const struct source *source);

/* Starts again, once the end has been reached. */
bool source_rewind(struct source *source);

/* In bytes of the file. The size of a pipe is 0. */
int64_t source_position(const struct source *source);
int64_t source_size(const struct source *source);
