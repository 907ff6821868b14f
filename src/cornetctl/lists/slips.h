/* The page of slips that a teacher prints, cuts out and hands round. */
#pragma once

#include "cornetctl/link.h"

/* Writes a slip for each student of a `class` reply who has a code, and returns how many.
 * With none, writes nothing. */
size_t slips_write(FILE *file, const json_t *class, enum lang lang);
