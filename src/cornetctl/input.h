/* A file that cornetctl reads. */
#pragma once

#include "cornetctl/fault.h"

/* Appends the whole file to `bytes`, unless it holds more than `megabytes`. */
bool input_read(const char *path, int megabytes, struct buf *bytes, struct fault *fault);
