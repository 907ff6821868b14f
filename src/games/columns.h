/* The players' names, above the columns of a table's board. */
#pragma once

#include "games/table.h"

/* Where a column's text may stand on the line. */
struct span {
    int left, width;
};

/* The columns that a name takes on this page. */
int columns_name_width(const struct page *page, const char *name);

/* One line, or two if a name needs them. A name that needs more is cut, and ends with a dot. */
void columns_heading(struct page *page, const struct table_column *columns,
                     const struct span *spans, int count, bool flush_right);
