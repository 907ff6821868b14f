/* What the files of this folder ask of each other. */
#pragma once

#include "base/identify.h"
#include "cornetctl/lists/lists.h"

/* The rows of a list that the server could not tell from its students, and how to settle them. */

/* Shows a `conflicts` reply as an error, and releases it. Returns false. */
bool conflicts_refuse(const struct link *link, const char *path, json_t *reply);

/* The rows of a list that are not students: titles, totals, and what gradebooks add. */

/* `leading` is whether no student has come yet. */
bool nobody_is(const struct layout *layout, const struct row *row, bool leading);

/* Whether a cell above the header starts as titles do, with a word such as "Lycée". */
bool nobody_is_title(const char *cell);

/* Appends the line that says that the row was skipped. */
void nobody_report(const struct row *row, enum lang lang, struct buf *out);

/* Telling a cell that is wrapped over lines from rows that stray quotes have made one cell of. */

/* How a text was read. */
struct reading {
    const struct row *header; /* or NULL */
    char separator;
    const int *columns; /* of each field */
};

/* Refuses the second. */
bool quotes_check(const struct reading *reading, const char *text, struct fault *fault);

/* Carrying a class list to the server. Nothing here reads a file, asks or prints. */

struct sending {
    const char *class;
    const struct roster *roster;
    const struct settling *settling;
    const char *match; /* "email", "name" or NULL */
    bool preview;      /* the same reply, with nothing stored, and no name or code for a newcomer */
};

/* The reply to the import, or to the first line that was refused. */
json_t *sending_import(struct link *link, const struct sending *sending);

/* Whether a list's text was read in the right encoding, judged by what came out. */

/* Refuses a character that could not be read at all. */
bool spelling_check_text(const char *text, int line, struct fault *fault);

/* Also refuses what no name holds, such as a symbol outside ASCII or, if the encoding was
 * `guessed`, an accented capital after a small letter. */
bool spelling_check_name(const char *name, bool guessed, int line, struct fault *fault);
