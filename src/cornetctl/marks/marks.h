/* A tournament's marks, and the CSV files that carry them. */
#pragma once

#include <jansson.h>

#include "base/buf.h"

enum marks_format { MARKS_EXCEL, MARKS_CSV, MARKS_MOODLE };

/* A skill in ten-thousandths, in which sums are exact. */
int64_t marks_skill_units(double skill);

/* The mark out of 20, to two decimals. `par` is what perfect play expects from one game. */
double marks_compute(double skill, int64_t games, double par);

/* Appends a header, and a line for each of these rows of a `tournament` reply, with its `mark`. */
void marks_write_csv(struct buf *out, const json_t *rows, enum marks_format format);
