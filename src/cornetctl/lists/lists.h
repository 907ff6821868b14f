/* Class lists, from their bytes to their students. */
#pragma once

#include "cornetctl/cornetctl.h"

/* `class import`, `class reissue` and `class forget`: their files, and the questions they ask. */
bool class_run_import(struct link *link, const struct words *words, const char *line);
bool class_run_reissue(struct link *link, const struct words *words, const char *line);
bool class_run_reissue_one(struct link *link, const struct words *words, const char *line);
bool class_run_forget(struct link *link, const struct words *words, const char *line);

/* The header of a class list: which column holds what. */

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

/* A list as a table: its rows, its header, and which column holds what. */

/* Enough to tell what a list is, and what its columns hold. */
enum { TOP_ROWS = 100 };

struct layout {
    const char *encoding;
    char separator;
    int score;     /* of the header; 0 if there is none */
    size_t header; /* its place among the rows */
    int width;     /* of the widest row near the top */
    int columns[FIELDS];
    int headed[FIELDS]; /* the same, with any column that was dropped for what it holds */
    struct table table;
    struct table preamble; /* the rows before Apogée's table, up to its marker */
};

/* Fills a zeroed layout with `rows` rows at most, to be freed even on failure. `encoding` is NULL
 * unless the user has named one. */
bool layout_read(struct layout *layout, const char *bytes, size_t length, const char *encoding,
                 size_t rows, struct fault *fault);
void layout_free(struct layout *layout);

/* NULL if there is none: each row is then a whole name. */
const struct row *layout_header(const struct layout *layout);

/* Appends what was understood, in lines for people. `group` is that column, or NO_COLUMN. */
void layout_describe(const struct layout *layout, int group, enum lang lang, struct buf *out);

/* Where a list gives each student's group. */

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

/* A class list, read from a file as it was saved. doc/marks.md says what is accepted. */

enum { ROSTER_STUDENTS_MAX = 10000, ROSTER_MEGABYTES_MAX = 10 };

struct roster_entry {
    int line;
    char *id, *real_name, *email, *group; /* "" for none */
};

struct roster {
    bool nameless; /* set beforehand if ids or emails may do; stays set if there are no names */
    bool guessed;  /* the encoding is one that nothing has confirmed */
    struct roster_entry *entries;
    size_t count;
    struct grouping grouping; /* of which the caller may set `choice` beforehand */
    struct buf summary;       /* what was understood, in lines for people */
};

/* Fills a zeroed roster, to be freed even on failure. No two entries share an id or an email.
 * `encoding` is NULL unless the user has named one. */
bool roster_parse(struct roster *roster, const char *bytes, size_t length, const char *encoding,
                  struct fault *fault);
void roster_free(struct roster *roster);

/* The teacher's word on who a row is: `same=LINE:NAME,...` and `new=LINE,...`. */

struct settling {
    /* For each entry of the roster: its student's name in the game, "" for a newcomer, or NULL. */
    const char **same;
    char *text; /* which those point into */
};

/* Fills a zeroed settling, to be freed even on failure. Either option may be NULL. */
bool settling_read(struct settling *settling, const struct roster *roster, const char *same,
                   const char *newcomers, struct fault *fault);
void settling_free(struct settling *settling);

/* An import, from its options and bytes to the server's reply. Nothing here reads a file or asks.
 */

enum import_option {
    IMPORT_SLIPS,
    IMPORT_ENCODING,
    IMPORT_MATCH,
    IMPORT_GROUP,
    IMPORT_GROUP_COLUMN,
    IMPORT_SHEET,
    IMPORT_SAME,
    IMPORT_NEW,
    IMPORT_OPTIONS
};

/* Zeroed but for the first three, and to be freed even on failure. */
struct import {
    const char *class;
    const char *path; /* by which messages name the list */
    bool preview;
    const char *options[IMPORT_OPTIONS]; /* NULL where not given */
    struct roster roster;
    struct settling settling;
};

bool import_take_option(struct import *import, const struct option_word *given,
                        struct fault *fault);

/* Once the options are taken. */
bool import_parse(struct import *import, struct buf *bytes, struct fault *fault);

/* Shows the fault of one of those two. Returns false. */
bool import_refuse(const struct link *link, const struct import *import, struct fault *fault);

/* The server's reply. NULL, with the reason shown, if the link is lost or rows are in conflict. */
json_t *import_send(struct link *link, const struct import *import);

void import_free(struct import *import);

/* The page of slips that a teacher prints, cuts out and hands round. */

/* Fills an empty `page` with a slip for each student of a `class` reply who has a code, sorted by
 * group, or with the one of a `reissue`. Returns how many; with none, the page stays empty. */
size_t slips_render(struct buf *page, const json_t *reply, enum lang lang);

/* Appends a copy of that `page` for the desk, which serves `slips_style` at `stylesheet`. It costs
 * far less than drawing the QR codes again. */
void slips_copy_linked(struct buf *out, const char *page, const char *stylesheet, enum lang lang);

extern const char slips_style[];

/* What stands above a list's header, and any other header than that one. */

/* Appends a few lines on what is skipped above the header. Refuses a student there. */
bool titles_read(const struct layout *layout, struct buf *summary, struct fault *fault);

/* Whether a row is a header too. If so, `alike` is whether it has the layout's columns. */
bool titles_is_header(const struct layout *layout, const struct row *row, bool *alike);

/* For a header that is not alike. Returns false. */
bool titles_refuse_header(const struct layout *layout, const struct row *row, struct fault *fault);

/* A workbook, .xlsx or .ods, as CSV: the text of its cells, and nothing else. */

enum { WORKBOOK_MEGABYTES_MAX = 100, WORKBOOK_SHEETS_MAX = 200 };

struct workbook {
    size_t count;
    struct worksheet {
        char *name;
        char *part;     /* of an .xlsx: its relation's id, and then its path */
        struct buf csv; /* in UTF-8; line N is row N, and a formula is its stored value */
    } sheets[WORKBOOK_SHEETS_MAX];
};

/* Fills a zeroed workbook, to be freed even on failure. */
bool workbook_unpack(struct workbook *book, const struct buf *bytes, struct fault *fault);

/* If `bytes` are a workbook, replaces them with its sheet of that `name` or, for NULL, with the one
 * that holds a list. `*taken` is then that sheet's name, to be freed. */
bool workbook_take_sheet(struct buf *bytes, const char *name, char **taken, struct fault *fault);
