/* Private to store/: the file's format and its versions. */
#pragma once

#include <stdbool.h>

struct store;

/* Reads the file's version, writing nothing. False unless this program may use the file. */
bool schema_check(struct store *store, int *version);

/* Brings a file from `version`, 0 for an empty one, to today's: wholly or not at all. */
bool schema_migrate(struct store *store, int version);

/* Writes today's version into the file. */
bool schema_stamp(struct store *store);
