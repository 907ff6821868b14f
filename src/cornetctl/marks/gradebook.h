/* A class's marks as a grid, made from what ledger.h fetches. Nothing here reads, writes
 * or prints: warnings are appended to `notes`, a line each. */
#pragma once

#include "cornetctl/fault.h"
#include "cornetctl/marks/marks.h"

struct grade {
    bool given;             /* false for an absence, and where the rule set gives no marks */
    double value;           /* a mark; 1 or 0 for an exercise */
    const char *tournament; /* the id of the one that counts, or NULL if the student was absent */
};

struct gradebook_column {
    char *heading; /* no two are alike */
    const char *title;
    bool exercise, marked;
    struct grade *grades; /* of each student */
};

struct gradebook {
    const json_t *students; /* the reply's */
    struct gradebook_column *columns;
    size_t count;
};

/* Fills a zeroed book, to be freed even on failure, and before `reply`. With a `title`, which may
 * also be a heading or a tournament's id, it has that column alone. */
bool gradebook_make(struct gradebook *book, const json_t *reply, const char *title,
                    struct buf *notes, struct fault *fault);
void gradebook_free(struct gradebook *book);

bool gradebook_has_grade(const struct gradebook *book, size_t student);

/* The real name, and what tells a namesake apart. To be freed. */
char *gradebook_name(const json_t *student);

/* Appends nothing if no grade was given. */
void gradebook_put_grade(struct buf *out, const struct gradebook_column *column, size_t student,
                         char separator);

/* Append the headings, or a student's grades, each after a separator. */
void gradebook_put_headings(struct buf *out, const struct gradebook *book, char separator);
void gradebook_put_grades(struct buf *out, const struct gradebook *book, size_t student,
                          char separator);

void gradebook_write_csv(struct buf *out, const struct gradebook *book, enum marks_format format,
                         enum lang lang, struct buf *notes);
