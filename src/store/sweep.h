/* Erasing more rows than one transaction should, in slices between which other writes go on.
 *
 * One small transaction marks what must go, and from then on it counts as gone. A sweep is the list
 * of stages that remove all that hangs on such marks, and last the marks themselves. Any stage may
 * be run again, so a sweep that was cut short just starts over. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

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
