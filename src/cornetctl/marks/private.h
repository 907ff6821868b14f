/* What the files of this folder ask of each other. */
#pragma once

#include <unicode/ucnv.h>

#include "base/identify.h"
#include "cornetctl/marks/marks.h"
#include "games/family.h"

/* What the commands that export have in common: their options, the wait for the coach, and where
 * the result goes. */

/* Gives each of `keys`, which end with NULL, its value or NULL. Otherwise says why.
 * An empty format= is left to the caller, who can list the formats. */
bool delivery_read_options(struct link *link, const struct words *words, const char *line,
                           const char *const *keys, const char **values);

/* Waits for the games that a reply has shown to be ungraded, as long as the coach makes progress.
 * Otherwise says why. `kind` is "tournament" or "class". */
bool delivery_await_grades(struct link *link, const char *kind, const char *name);

/* Shows each line on standard error, and frees them. */
void delivery_warn(struct buf *notes);

/* Writes to the file, whole or not at all, or to standard output if `path` is NULL. */
bool delivery_write(const struct link *link, const char *path, struct parcel *parcel);

/* Removes from `rows` those with no `marked` key, and those that Moodle could not match. */
void moodle_sift(json_t *rows, const char *marked, enum lang lang, struct buf *notes);

/* Whose marks each row of a list gets. A row in doubt gets nobody's. */

/* For each entry of the roster, a student's place in the book or NOBODY; to be freed. Notes name
 * those rows, and the students whose marks have no row. `first` is as for `identify`, and `same` is
 * the option of that name, or NULL. Returns NULL if that is wrong, or no row is anybody. */
int *pairing_make(const struct roster *roster, const struct gradebook *book, enum clue first,
                  const char *same, struct buf *notes, struct fault *fault);

/* Copying a list with a few cells changed or added, and every other byte as it was. */
struct cell_span {
    const char *start, *end;
    bool quoted;
};

struct sheet {
    const char *copied, *at, *end; /* of the original: how far it is copied, and how far read */
    int line;
    UChar32 last; /* character read */
    char separator;
    const char *encoding;
    UConverter *reader, *writer;
    struct cell_span *cells; /* of the current row */
    int width;
    struct buf *out;
};

/* The sheet is to be closed even on failure. `encoding` is one that ICU knows. */
bool sheet_open(struct sheet *sheet, const char *bytes, size_t length, const char *encoding,
                char separator, struct buf *out, struct fault *fault);

/* Copies what is left. */
void sheet_close(struct sheet *sheet);

/* Whether the file's encoding can hold this UTF-8 text. */
bool sheet_can_hold(const struct sheet *sheet, const char *text);

/* Goes to the row that starts on that line, which is after the current row. */
void sheet_seek(struct sheet *sheet, int line);

/* Replaces a cell of the current row, within its quotes if it has some. A short row gets the cells
 * that it lacks. Cells are set from left to right. */
void sheet_set(struct sheet *sheet, int column, const char *text);

/* Leaves the current row out, with its line end. */
void sheet_drop(struct sheet *sheet);

/* Adds text after the first `width` cells of the current row, which gets those that it lacks. */
void sheet_append(struct sheet *sheet, int width, const char *text);

/* The teacher's own list, with the marks in it. It goes from bytes to bytes. */
struct filling {
    const char *bytes;
    size_t length;
    const char *encoding, *same; /* as for an import, or NULL */
    enum clue first;             /* as for `identify` */
    const char *column; /* which takes the book's one column; with NULL, each goes by its title */
};

/* Appends the filled list to `out`, which means nothing on failure, and warnings to `notes`. */
bool fill_list(struct buf *out, const struct filling *filling, struct gradebook *book,
               struct buf *notes, struct fault *fault);

/* Reading a JSON export from end to end, with one game in memory at a time. */
typedef void scan_visitor(void *context, const json_t *game);

/* Gives `visit` each item of the array `games`, and returns the document with that array left
 * empty. NULL if it is not valid JSON, repeats a key, or has a part that is too large. */
json_t *scan_export(FILE *file, scan_visitor *visit, void *context, struct fault *fault);

/* Checking a JSON export against the rules. Nothing in it is trusted, not even its shape. */
struct audit {
    enum lang lang;
    json_t *problems;
    size_t unlisted;    /* those past PROBLEMS_MAX */
    struct buf subject; /* what the next problems are about */
    bool sound;         /* so far as to replay the games */

    struct rules rules;
    uint8_t seed[SEED_BYTES];
    int64_t games_each, attempts;
    bool same_deals, by_skill, marked;
    bool score_first;      /* picks the attempt that ranks; in version 1, the mark always did */
    struct cup_audit *cup; /* or NULL */
    struct coach *coach;
    struct tally *tallies;
    size_t count;
};

/* Each that returns a bool gives false if it has reported. */
bool audit_report(struct audit *audit, const char *format, ...)
    __attribute__((format(printf, 2, 3)));
#define REPORT(audit, english, french, ...)                                                        \
    audit_report(audit, IN_LANG((audit)->lang, english, french), ##__VA_ARGS__)

void audit_turn_to(struct audit *audit, const json_t *item); /* which has a `name` */
bool audit_require(struct audit *audit, const char *key, bool valid);
bool audit_agrees(double claim, double truth);
void audit_compare(struct audit *audit, const json_t *object, const char *key, double truth);
bool audit_play_moves(struct audit *audit, struct game *game, const json_t *moves);

/* A cup's part: its matches, then each game, then what follows from them, which frees it. */
bool cup_audit_open(struct audit *audit, const json_t *export);
void cup_audit_game(struct audit *audit, const json_t *claim);
void cup_audit_close(struct audit *audit);

/* Checks the settings, the seed and the rows of `export`, which must outlast the audit. */
struct audit *audit_open(const json_t *export, enum lang lang);

/* Whether those are sound. If so, audit_game must then be given each game. */
bool audit_wants_games(const struct audit *audit);
void audit_game(struct audit *audit, const json_t *claim);

/* Checks the standings, and frees the audit. Returns an array with a sentence for each thing that
 * does not follow, to be released with json_decref. They are safe to show. */
json_t *audit_close(struct audit *audit);
