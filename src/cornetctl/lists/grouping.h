/* Where a list gives each student's group. */
#pragma once

#include "cornetctl/lists/layout.h"

/* What the teacher asks for. With neither, the headings decide. */
struct grouping_choice {
    const char *name;    /* one group for the whole list, or NULL */
    const char *heading; /* of the column to read, or NULL */
};

struct grouping {
    struct grouping_choice choice;
    int column; /* or NO_COLUMN */
    int several, cut,
        damaged; /* how many cells held several groups, too much, or a lost character */
    int first_cut, first_damaged; /* lines */
};

/* Finds the column, and appends to `notes` what else could have been chosen. */
bool grouping_open(struct grouping *grouping, const struct layout *layout, struct buf *notes,
                   struct fault *fault);

/* Under a repeated header, the column may be elsewhere, or missing. */
void grouping_follow(struct grouping *grouping, const struct row *header);

/* The row's group or groups, to be freed; "" for none. */
char *grouping_read(struct grouping *grouping, const struct row *row);

/* Appends what there is to say on the cells that were read. */
void grouping_report(const struct grouping *grouping, enum lang lang, struct buf *out);
