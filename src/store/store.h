/* The database, as the engine sees it. */
#pragma once

#include "base/buf.h"

/* The database: opening it, and transactions. One thread at a time may use a store.
 * Here and in each feature's queries, false means that SQLite failed, and store_error says why. */

struct store;

/* Opens or creates the file, locks it for this process, and migrates it to today's format.
 * A file that is newer, damaged or not Cornet's is left untouched: NULL, and the cause in `why`. */
struct store *store_open(const char *path, struct buf *why);
void store_close(struct store *store);
const char *store_error(const struct store *store);

/* Writes go between these two. When store_commit returns true, they are on disk. */
bool store_begin(struct store *store);
bool store_commit(struct store *store);

/* After any failure since store_begin: makes sure that none of those writes ever shows. */
void store_abort(struct store *store);

/* A write that changes nothing, to learn whether the disk accepts writes. */
bool store_touch(struct store *store);

/* After a transaction that erased people: empties the journal, which still holds the pages as they
 * were. */
bool store_scrub(struct store *store);

/* A consistent copy of the database, made in small steps so that writes go on in between. */

struct store;

enum { COPY_CHUNK_BYTES = 48 << 10 };

struct copy_chunk {
    size_t length; /* 0 while the copy is still being made */
    bool last;
    uint8_t bytes[COPY_CHUNK_BYTES];
};

/* Starts a copy, in place of any earlier one. It takes room beside the database, under no name. */
bool store_copy_start(struct store *store);

/* Does a little more, and gives the copy's next bytes once it is whole. The last chunk, or a
 * failure, ends it. */
bool store_copy_next(struct store *store, struct copy_chunk *chunk);
void store_copy_end(struct store *store);

/* Erasing more rows than one transaction should, in slices between which other writes go on.
 *
 * One small transaction marks what must go, and from then on it counts as gone. A sweep is the list
 * of stages that remove all that hangs on such marks, and last the marks themselves. Any stage may
 * be run again, so a sweep that was cut short just starts over. */

struct store;
struct sweep;

enum sweep_result { SWEEP_FAILED, SWEEP_MORE, SWEEP_DONE };

/* One of: `script`; `recipe`; `step`; or `window` and `change`. A list ends with an empty stage. */
struct sweep_stage {
    const char *script;
    const char *recipe; /* a query whose answer is the script */

    /* Does a millisecond's work or so. `state` is its own, and starts at 0. */
    enum sweep_result (*step)(struct store *store, int64_t *state);

    /* Goes through a table by ranges of a key. `window` gives the end of the range that follows
     * key ?1, or NULL. `change` works on the keys above ?1 and up to ?2, and is run again for as
     * long as it changes SWEEP_ROWS rows or more. */
    const char *window, *change;
};

#define SWEEP_ROWS 128
#define SWEEP_QUOTE(number) #number
#define SWEEP_LIMIT_TO(number) " LIMIT " SWEEP_QUOTE(number)
#define SWEEP_LIMIT SWEEP_LIMIT_TO(SWEEP_ROWS)

/* `key` must lead an index. */
#define SWEEP_WINDOW(table, key)                                                                   \
    "SELECT max(" key ") FROM (SELECT " key " FROM " table " WHERE " key " > ?1"                   \
    " ORDER BY " key SWEEP_LIMIT ")"
#define SWEEP_RANGE(key) key " > ?1 AND " key " <= ?2"

#define SWEEP_DELETE(table, key, condition)                                                        \
    .window = SWEEP_WINDOW(table, key),                                                            \
    .change = "DELETE FROM " table " WHERE " SWEEP_RANGE(key) " AND (" condition ")"

/* A sweep has nothing to do until it is started. Once built, it belongs to the store's thread. */
struct sweep *sweep_new(void);
void sweep_add(struct sweep *sweep, const struct sweep_stage *stages);
void sweep_free(struct sweep *sweep);

/* Goes back to the first stage. Each new mark calls for it, since the stages so far missed it. */
void sweep_start(struct sweep *sweep);

/* Outside a transaction: works for a few milliseconds, and commits. A failure starts it over. */
enum sweep_result sweep_slice(struct sweep *sweep, struct store *store);

/* From the start to the end, for when nobody is waiting. */
bool sweep_whole(struct sweep *sweep, struct store *store);

/* The server's own settings, by name. One that was never set adds nothing to `value`. */
bool store_put_setting(struct store *store, const char *name, const char *value);
bool store_get_setting(struct store *store, const char *name, struct buf *value);
