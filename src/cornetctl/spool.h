/* A file with no name in $TMPDIR, for what is too large to hold. It goes when it is closed. */
#pragma once

#include <stdio.h>

#include "cornetctl/fault.h"

/* Open for writing and reading, or NULL. */
FILE *spool_open(struct fault *fault);

/* Goes back to the start. False if something that was written is not there. */
bool spool_rewind(FILE *spool, struct fault *fault);
