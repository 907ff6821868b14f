/* A tournament's marks, and the CSV files that carry them. */
#pragma once

#include <jansson.h>

#include "base/buf.h"
#include "games/coach.h"

enum marks_format { MARKS_EXCEL, MARKS_CSV, MARKS_MOODLE };
enum { MARK_DECIMALS = 2 };

/* A skill in ten-thousandths, in which sums are exact. */
int64_t marks_skill_units(double skill);

/* The mark out of 20, to two decimals. `par` is what perfect play expects from one game. */
double marks_compute(double skill, int64_t games, double par);

/* That `par`, from a reply's `rules` and `marked`. 0 if the tournament gives no marks. */
double marks_par(const json_t *tournament);

/* `name` is excel, csv or moodle, or NULL for the first. */
enum marks_format marks_format_named(const char *name);

/* Appends what such a file starts with, and returns its separator. */
char marks_open_csv(struct buf *out, enum marks_format format);

/* The decimal point that goes with a separator. */
char marks_point(char separator);

/* Append a cell. The number is not negative. */
void marks_put_text(struct buf *out, const char *text, char separator);
void marks_put_number(struct buf *out, double number, int decimals, char point);

/* Appends a header, and a line for each of these rows of a `tournament` reply, with its `mark`. */
void marks_write_csv(struct buf *out, const json_t *rows, enum marks_format format);
