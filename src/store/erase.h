/* Erasing people, from the bytes of the files as well as from the tables. */
#pragma once

#include "store/store.h"

/* In a transaction: deletes the players with all that is theirs. */
bool store_erase_players(struct store *store, const uint32_t *ids, size_t count);

/* After that transaction: empties the journal, which still holds the pages as they were. */
bool store_scrub(struct store *store);
