/* Stored admissions, and deleting a tournament. */
#pragma once

#include <stdint.h>

#include "store/store.h"

/* One who was removed gets their entry back, as if they had left. */
bool store_put_admission(struct store *store, const char *tournament, uint32_t player);

/* A visitor returns false for a row that contradicts the others. */
bool store_each_admission(struct store *store,
                          bool (*visit)(void *, const char *tournament, uint32_t player),
                          void *context);

bool store_erase_admissions(struct store *store, const uint32_t *ids, size_t count);

/* With its games, entries and admissions. */
bool store_delete_tournament(struct store *store, const char *id);
