/* What a teacher must know before Moodle's grade import. */
#pragma once

#include <jansson.h>

#include "base/buf.h"
#include "base/lang.h"

/* Appends lines on a file of these rows, from which `dropped` others were left out. */
void moodle_advise(const json_t *rows, size_t dropped, enum lang lang, struct buf *notes);
