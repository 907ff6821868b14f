/* What all of cornetctl shares. */
#pragma once

#include <jansson.h>
#include <sys/ioctl.h>

#include "base/words.h"

/* The connection to a server's admin socket: a line out, a JSON object back.
 * The server words every reply, so cornetctl needs no change when it learns a command. */

#define LINK_GONE "server_gone"

struct link {
    const char *folder; /* the server's data folder */
    enum lang lang;     /* of the replies, and of cornetctl's own messages */
    bool json;          /* show replies as they came, instead of their text */

    /* If set, with `json`, the link shows nothing: it leaves here the first error, for the caller
     * to release. A server that is away is the error LINK_GONE. */
    json_t **refusal;

    FILE *stream; /* NULL until the link is opened, and once it is closed or lost */
    char *line;   /* the last line received */
    size_t line_size;
};

/* Connects with the settings above. On failure, says why on standard error. */
bool link_open(struct link *link);
void link_close(struct link *link);

/* Sends a line that is not blank and returns its reply, to be released with json_decref.
 * Events that come first go to standard error. If the link is lost, says so and returns NULL. */
json_t *link_request(struct link *link, const char *line);

/* The same for `command` followed by words, which are quoted here. The last must be NULL. */
json_t *link_ask(struct link *link, const char *command, ...) __attribute__((sentinel));

/* Waits for the server to hang up, and closes the link. */
void link_await_close(struct link *link);

/* What to show for the latest reply, with its final newline. Valid until the next request. */
const char *link_text(const struct link *link, const json_t *reply);

/* Shows the latest reply, and releases it. False if it is an error, or NULL. */
bool link_show(const struct link *link, json_t *reply);

/* Prints a reply of cornetctl's own as one line of JSON, and releases it. */
void link_print(json_t *reply);

/* An error of cornetctl's own, in the shape of the server's. */
json_t *link_error(const char *code, const char *message);

/* Shows such an error as JSON, and releases it. Returns false. */
bool link_fail(const struct link *link, json_t *error);

/* Shows an error of cornetctl's own, as one of the server's would be. Returns false. */
bool link_refuse(const struct link *link, const char *code, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A field of a JSON object, or "" or 0 if there is none of that type. */
const char *link_field(const json_t *object, const char *key);
int64_t link_integer(const json_t *object, const char *key);
bool link_reply_is(const json_t *reply, const char *type);

/* `backup FILE`. */

/* False if the server failed. A failure to write is left on the stream, to be reported once. */
bool backup_fetch(struct link *link, FILE *file);

bool backup_run(struct link *link, const struct words *words, const char *line);

/* Asking before something is destroyed. */

/* Shows `question`, which ends in "[y/N]" or "[o/N]", and frees it. Anything but yes is no, which
 * is then reported as an error. A script is not asked: without a terminal, the answer is yes. */
bool confirm(const struct link *link, char *question);

/* A signal's handler that does nothing: being called is enough to interrupt a read. */
void signal_interrupt(int signal_number);

/* False for a script, which need not work out a question. */
bool confirm_would_ask(void);

/* The server's commands that cannot be undone. On a terminal, each first says what would be lost,
 * and asks. */

/* `block`, `forget`, `table close`, and `tournament end`, `remove` and `delete`. */
bool destroy_address(struct link *link, const struct words *words, const char *line);
bool destroy_player(struct link *link, const struct words *words, const char *line);
bool destroy_table(struct link *link, const struct words *words, const char *line);
bool destroy_unfinished(struct link *link, const struct words *words, const char *line);
bool destroy_entrant(struct link *link, const struct words *words, const char *line);
bool destroy_tournament(struct link *link, const struct words *words, const char *line);

/* What is wrong with a file, worded where it is found and shown by the command that asked. */

struct fault {
    enum lang lang;
    struct buf message;
};

/* Replaces the message. `line` is 0 if the fault has none. Returns false, for the caller to. */
bool fault_set(struct fault *fault, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define FAULT(fault, line, english, french, ...)                                                   \
    fault_set(fault, line, IN_LANG((fault)->lang, english, french), ##__VA_ARGS__)

/* From the bytes that a spreadsheet saved to UTF-8, by ICU: iconv fails in a static program. */

/* Fills an empty `text`. With a NULL `name`, the bytes are UTF-8, UTF-16 or Windows-1252.
 * Returns the name that was used, or NULL if there is no such encoding. Whether it was the right
 * one shows in the result: see spelling.c. */
const char *encoding_convert(const char *bytes, size_t length, const char *name, struct buf *text,
                             struct fault *fault);

/* A file that cornetctl reads. */

enum { MEGABYTE = 1000 * 1000 };

/* Words errno. Returns false. */
bool input_fail(struct fault *fault);

bool input_fits(uint64_t length, int megabytes, struct fault *fault);

/* Appends the whole file to `bytes`, unless it holds more than `megabytes`. */
bool input_read(const char *path, int megabytes, struct buf *bytes, struct fault *fault);

/* Command lines, before they are sent: making one from arguments, and checking it. */

/* Whether the line's command takes the rest of it as it is, with no quotes and no options. */
bool line_is_verbatim(const char *line);

/* The line that the server will split back into these arguments, to be freed. */
char *line_from_arguments(int count, char *const *arguments);

/* Removes `flag` from the end of a line that is not verbatim, and says whether it was there. */
bool line_take_flag(char *line, const char *flag);

/* Whether the line can go as one request. */
bool line_is_sound(const char *line, size_t length, struct fault *fault);

/* The same, saying why not on standard error. */
bool line_check(const char *line, size_t length, enum lang lang);

/* Whether `word`, case and accents apart, is one of `choices`, which are separated by '|'. */
bool line_word_is(const char *word, const char *choices);

/* Gives the value of the option `key`, or NULL. False if it is empty, or there is another. */
bool line_only_option(const struct words *words, const char *key, const char **value);

/* A file that cornetctl writes. It appears whole or not at all, readable by its owner alone. */

struct output {
    FILE *stream;
    const char *path;
    char *draft; /* what is written until the end; NULL for a device or a pipe */
    enum lang lang;
};

/* On a terminal, asks before a file that is there would be lost. */
bool output_may_replace(const struct link *link, const char *path);

/* Both say why on standard error when they fail. */
bool output_open(struct output *output, const struct link *link, const char *path);

/* Puts the file in place if `keep`, else leaves what was there. True if it is in place. */
bool output_close(struct output *output, bool keep);

/* A bar on standard error, if that is a terminal. Elsewhere it shows nothing. */

struct progress {
    const char *label; /* NULL if nothing is to be shown */
    int64_t next_at;   /* of the next drawing */
    int width;         /* of the last */
};

struct progress progress_start(const struct link *link, const char *english, const char *french);

/* Cheap enough to call for each item. A `total` of 0 is unknown, and leaves the count alone. */
void progress_show(struct progress *progress, int64_t done, int64_t total);

/* Wipes the bar, as must be done before anything else is printed. It may be shown again. */
void progress_clear(struct progress *progress);

/* Running one command, whether it came from the arguments or from the console. */

/* Whether the link must be open for a line that starts with this word. */
bool run_needs_server(const char *command);

/* Runs a line that passed line_check and shows the result, once or, with `watch`, until Ctrl-C.
 * False if it failed. A command that ends the conversation leaves the link closed. */
bool run_line(struct link *link, const char *line, bool watch);

/* The server that runs as a system service, which cornetctl turns to when its user has none. */

#define SERVICE_FOLDER LOCALSTATEDIR "/lib/cornet"

/* Whether the service has a data folder, while no server runs on `own`, which may be NULL. */
bool service_replaces(const char *own);

/* False if this user may not open the service's socket, after saying so on standard error. */
bool service_check_access(enum lang lang);

/* A file with no name in $TMPDIR, for what is too large to hold. It goes when it is closed. */

/* Open for writing and reading, or NULL. */
FILE *spool_open(struct fault *fault);

/* Goes back to the start. False if something that was written is not there. */
bool spool_rewind(FILE *spool, struct fault *fault);

/* Text cut into rows and cells. Cells are safe to show, in NFC, with single spaces between their
 * words and none around. Empty rows are left out. */

enum { TABLE_COLUMNS_MAX = 1000 };

struct row {
    int line;    /* where it starts, from 1 */
    int width;   /* its cells, empty or not; those past TABLE_COLUMNS_MAX are dropped */
    int used;    /* the same, less the empty ones at the end */
    char *cells; /* one after the other, each ended by a NUL */
};

struct table {
    struct row *rows;
    size_t count;
    int open_quote; /* the line at which a quote that is never closed stopped the reading, or 0 */
};

/* Leaves UTF-8 text with LF after every line and no byte order mark. A NUL or a C1 control, which
 * only a misreading gives, becomes U+FFFD. */
void table_tidy(struct buf *text);

/* Reads the first `limit` rows of UTF-8 text in which every line ends with LF. */
struct table table_parse(const char *text, char separator, size_t limit);
void table_free(struct table *table);

/* "" for a column that the row does not have, such as -1. */
const char *table_cell(const struct row *row, int column);

/* --watch: one command, again every second. */

/* Repeats `line` until Ctrl-C (true) or until it fails (false). On a terminal each text reply
 * replaces the one before; otherwise they follow one another. */
bool watch_line(struct link *link, const char *line);

/* The size of standard output, which is huge if it is not known. */
struct winsize watch_window(void);

/* Writes `text` over the last picture, and `footer` below it. What would scroll or wrap is cut. */
void watch_draw(const char *text, const char *footer, enum lang lang);

/* `monitor`. */
bool monitor_run(struct link *link, const struct words *words, const char *line);
