/* Queries on the results of exercises. */
#pragma once

#include "features/exercise/checks.h"
#include "store/store.h"
#include "store/sweep.h"

/* A pass that is stored stays as it is. */
bool store_put_check(struct store *store, uint32_t player, const struct exercise *exercise,
                     struct check check);

/* `visit` gives false for a row that cannot be. */
bool store_each_check(struct store *store,
                      bool (*visit)(void *, uint32_t player, const struct exercise *, struct check),
                      void *context);

extern const struct sweep_stage checks_erasure[];
