/* Stored admissions, and deleting a tournament. */
#pragma once

#include <stdint.h>

#include "store/store.h"
#include "store/sweep.h"

/* One who was removed gets their entry back, as if they had left. */
bool store_put_admission(struct store *store, const char *tournament, uint32_t player);

/* A visitor returns false for a row that contradicts the others. */
bool store_each_admission(struct store *store,
                          bool (*visit)(void *, const char *tournament, uint32_t player),
                          void *context);

/* Marks it as deleted. The sweep then removes it, with its games, entries and admissions. */
bool store_delete_tournament(struct store *store, const char *id);
bool store_count_deleted(struct store *store, int64_t *count);
extern const struct sweep_stage tournaments_erasure[];
