/* Stored scores. */
#pragma once

#include "features/board/scores.h"
#include "store/store.h"

bool store_put_scores(struct store *store, const struct scores *scores);
bool store_each_scores(struct store *store, bool (*visit)(void *, const struct scores *),
                       void *context);
bool store_erase_scores(struct store *store, const uint32_t *ids, size_t count);
