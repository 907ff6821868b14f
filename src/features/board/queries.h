/* Stored scores. */
#pragma once

#include "features/board/scores.h"
#include "store/store.h"
#include "store/sweep.h"

bool store_put_scores(struct store *store, const struct scores *scores);
bool store_each_scores(struct store *store, bool (*visit)(void *, const struct scores *),
                       void *context);
extern const struct sweep_stage scores_erasure[];
