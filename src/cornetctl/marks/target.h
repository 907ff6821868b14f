/* The column of a list that `column=` names, and what Apogée and Moodle ask of it. */
#pragma once

#include <jansson.h>

#include "cornetctl/lists/layout.h"

struct target {
    int column;
    int scale;   /* Apogée's Barème, which is filled too, or NO_COLUMN */
    int maximum; /* Moodle's, which is checked, or NO_COLUMN */
};

/* `bytes` are those that the layout was read from. */
bool target_find(struct target *target, const struct layout *layout, const char *bytes,
                 size_t length, const char *heading, struct fault *fault);

/* The columns that can take a mark, each with its `heading` and Apogée's `title`, or "". */
json_t *target_list(const struct layout *layout, const char *bytes, size_t length,
                    struct fault *fault);

/* Refuses a row whose grade is not out of 20. */
bool target_check_row(const struct target *target, const struct row *row, struct fault *fault);

/* Whether the list is one that its program takes back only with the columns that it gave. */
bool target_is_expected(const struct layout *layout);
