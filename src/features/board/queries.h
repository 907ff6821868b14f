/* Stored scores. */
#pragma once

#include "features/board/scores.h"
#include "store/store.h"
#include "store/sweep.h"

/* Adds a game to its owner's scores, and to the ids of the recent games, which only the disk has.
 */
bool store_count_game(struct store *store, const struct ranked_game *game);

/* `scores->skill` has every game up to `scores->ungraded_at`. */
bool store_put_skill(struct store *store, const struct scores *scores);

bool store_each_scores(struct store *store, bool (*visit)(void *, const struct scores *),
                       void *context);
extern const struct sweep_stage scores_erasure[];
