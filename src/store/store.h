/* The database: opening it, and transactions. One thread at a time may use a store.
 * Here and in each feature's queries, false means that SQLite failed, and store_error says why. */
#pragma once

#include <stdbool.h>

#include "base/buf.h"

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
