/* A class as it is shown: the facts, and their text. */
#pragma once

#include "engine/server.h"
#include "features/class/record.h"
#include "render/page.h"

struct class_row {
    const struct student_record *student;
    const char *name;
    const char *code;                    /* NULL unless it is new */
    const struct student_record *before; /* NULL unless an import has just changed it */
    bool added;                          /* by that import */
};

struct reply_class {
    const char *name;
    const struct venue *venue;
    int added, count;
    const struct class_row *rows;
    bool updated;     /* by an import, when it already existed */
    int absent_count; /* rows after the first `count`: students whom that import left out */
    bool preview;     /* of an import: nothing was stored, and newcomers have no name yet */
};

/* The facts are a `struct reply_class`. */
void class_text(struct page *page, const void *facts);
