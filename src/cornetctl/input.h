/* A file that cornetctl reads. */
#pragma once

#include "cornetctl/fault.h"

enum { MEGABYTE = 1000 * 1000 };

/* Words errno. Returns false. */
bool input_fail(struct fault *fault);

bool input_fits(uint64_t length, int megabytes, struct fault *fault);

/* Appends the whole file to `bytes`, unless it holds more than `megabytes`. */
bool input_read(const char *path, int megabytes, struct buf *bytes, struct fault *fault);
