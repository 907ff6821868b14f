/* The header of a class list: which column holds what. */
#pragma once

#include "cornetctl/fault.h"
#include "cornetctl/table.h"

enum field { FIELD_ID, FIELD_WHOLE_NAME, FIELD_LAST_NAME, FIELD_FIRST_NAME, FIELD_EMAIL };
enum { FIELDS = FIELD_EMAIL + 1, NO_COLUMN = -1 };

bool header_knows(const char *cell);

/* How many of the row's cells are known headings. */
int header_score(const struct row *row);

/* The first column with one of these headings, or NO_COLUMN. They are separated by '|', and written
 * in lower-case letters and digits alone. */
int header_column(const struct row *row, const char *keys);

/* Whether the cell is one of such headings. */
bool header_is(const char *cell, const char *keys);

/* Gives each field its column, or NO_COLUMN. False if there is no telling which. */
bool header_read(const struct row *row, int columns[FIELDS], struct fault *fault);
bool header_has_name(const int columns[FIELDS]);

/* Appends a line for the columns taken, with that of the `group`, and one for those ignored. */
void header_describe(const struct row *row, const int columns[FIELDS], int group, enum lang lang,
                     struct buf *out);
