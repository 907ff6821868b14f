/* What a teacher takes away: exports, the gradebook, a filled list, and the check of a proof. */
#pragma once

#include "cornetctl/lists/lists.h"
#include "games/games.h"

/* A tournament's marks, and the CSV files that carry them. */
enum marks_format { MARKS_EXCEL, MARKS_CSV, MARKS_MOODLE };
enum { MARK_DECIMALS = 2 };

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

/* A file that is put together before it is handed over, so that it arrives whole or not at all.
 * A small one stays in memory, and needs no temporary folder. */
struct parcel {
    FILE *spool;     /* its start, or NULL */
    struct buf tail; /* the rest: append here */
};

/* Moves a long tail to the spool, which is then ready to be read. Otherwise says why. */
bool parcel_spill(struct parcel *parcel, const struct link *link);

/* False if the spool cannot be read. A failed write shows in `stream`. */
bool parcel_write(struct parcel *parcel, FILE *stream);

void parcel_free(struct parcel *parcel);

/* `tournament export ID [format=excel|csv|moodle|json]`. */

/* Of the JSON export, whose layout doc/marks.md gives. Version 2 tells the attempt that ranks from
 * the one that gives the mark, so an export with a single attempt is still of version 1. Version 3
 * is a cup's. */
enum { EXPORT_VERSION = 3 };

/* Appends the file to `out`, and warnings to `notes`, a line each. Otherwise says why. */
bool export_make(struct parcel *out, struct link *link, const char *id, const char *format,
                 struct buf *notes);

bool export_run(struct link *link, const struct words *words, const char *line);

/* `verify FILE`. It uses the link's settings alone, so the link need not be open. */
bool verify_run(struct link *link, const struct words *words, const char *line);

/* The class's `gradebook` reply once every game is graded. Each student gains `marks`, with each
 * cell under the id of the tournament that gives it. If `only` is not NULL, the student
 * who plays under that name is kept alone. Otherwise says why, and returns NULL. */
json_t *ledger_fetch(struct link *link, const char *class, const char *only);

/* A class's marks as a grid, made from what ledger.h fetches. Nothing here reads, writes
 * or prints: warnings are appended to `notes`, a line each. */
struct grade {
    bool given;             /* false for an absence, and where the rule set gives no marks */
    double value;           /* a mark; 1 or 0 for an exercise */
    const char *tournament; /* the id of the one that counts, or NULL if none was for the student */
    const json_t *details;  /* the server's cell, unless that is a mark alone */
};

struct gradebook_column {
    char *heading;           /* no two are alike */
    const char *title, *key; /* the key is the server's `column` */
    bool exercise, marked;
    struct grade *grades; /* of each student */
};

struct gradebook {
    const json_t *students; /* the reply's */
    struct gradebook_column *columns;
    size_t count;
    bool uneven; /* Moodle must get these columns one at a time */
};

/* Fills a zeroed book, to be freed even on failure, and before `reply`. With a `title`, which may
 * also be a heading or a tournament's id, it has that column alone. */
bool gradebook_make(struct gradebook *book, const json_t *reply, const char *title,
                    struct buf *notes, struct fault *fault);
/* NULL unless the tournament has ended, and its column is in the book. */
struct gradebook_column *gradebook_column_of(const struct gradebook *book,
                                             const json_t *tournament);
void gradebook_free(struct gradebook *book);

bool gradebook_has_grade(const struct gradebook *book, size_t student);

/* The real name, and what tells a namesake apart. To be freed. */
char *gradebook_name(const json_t *student);

/* Appends nothing if no grade was given. It is scaled to `maximum`, unless that is 0. */
void gradebook_put_grade(struct buf *out, const struct gradebook_column *column, size_t student,
                         double maximum, char separator);

/* Leaves out the columns in which none of the `rows` has a grade, and refuses a book that has no
 * other. Each row has its `student`'s place, unless it is nobody's. */
bool gradebook_trim(struct gradebook *book, const json_t *rows, struct fault *fault);

/* Leaves among those rows the ones that Moodle may get, and refuses if they have an empty cell. */
bool gradebook_for_moodle(struct gradebook *book, json_t *rows, struct buf *notes,
                          struct fault *fault);

bool gradebook_write_csv(struct buf *out, struct gradebook *book, enum marks_format format,
                         struct buf *notes, struct fault *fault);

/* `class export CLASS`, with the options that doc/marks.md lists. */

/* Those from TERM_COLUMN on go with TERM_INTO. */
enum { TERM_FORMAT, TERM_FILE, TERM_INTO, TERM_TITLE, TERM_COLUMN };
enum { TERM_ENCODING = TERM_COLUMN + 1, TERM_SHEET, TERM_MATCH, TERM_SAME, TERM_OPTIONS };

struct term_order {
    const char *class;
    const char *options[TERM_OPTIONS]; /* NULL where not given */
    struct buf *list;                  /* the bytes of the file that TERM_INTO names */
    struct buf *notes;                 /* takes the warnings, a line each */
};

/* Appends the export to `out`, and touches no file. Otherwise says why. */
bool term_make(struct buf *out, struct link *link, struct term_order *term);

bool term_run(struct link *link, const struct words *words, const char *line);

/* The columns of a school's file: which take a mark, and out of what. */

/* What a school writes in place of a mark: absent, failing by default, or excused. */
#define MARKS_KEPT "abi|abj|def|dis|ex|exc"

/* What is particular to one program. Patterns are extended regular expressions, in any case. */
struct program {
    const char *name;   /* NULL for a teacher's own list */
    const char *sign;   /* matches a heading, the first cell below them or the preamble's marker */
    const char *marked; /* the heading of a column for marks: its name, then any maximum */
    const char *closed; /* of one that takes none: its name; NULL if that is any other */
    const char *suffix; /* of a new heading; NULL if it reads only the columns that it gave */
    const char *last;   /* the heading that new columns go before */
    bool erases;        /* it takes an empty cell for an order to erase */
};

struct target {
    char *name;        /* the heading, less what the program adds */
    const char *title; /* Apogée's, or "" */
    enum { TARGET_OPEN, TARGET_CLOSED, TARGET_READ_ONLY, TARGET_SCALE, TARGET_ODD } state;
    double maximum; /* 0 if the file states none */
    int beside;     /* the column that gives each row its own, or NO_COLUMN */
};

struct targets {
    const struct layout *layout;
    const struct program *program;
    const struct row *points; /* the row that gives each column its maximum, or NULL */
    struct target *columns;
    int count;
};

void targets_read(struct targets *targets, const struct layout *layout);
void targets_free(struct targets *targets);

/* The column of that name, or NO_COLUMN. False if several have it. With `exact`, case counts. */
bool targets_find(const struct targets *targets, const char *name, bool exact, int *column,
                  struct fault *fault);

/* The one column that takes a mark, or NO_COLUMN. */
int targets_only(const struct targets *targets);

/* Refuses the column found under that name, unless it takes a mark, and offers those that do. */
bool targets_check(const struct targets *targets, const char *name, int column,
                   struct fault *fault);

/* What a cell holds, with either decimal point; -1 if that is no number. */
double target_number(const char *cell);
