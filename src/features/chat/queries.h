/* Who has muted whom, on disk. */
#pragma once

#include "store/store.h"
#include "store/sweep.h"

bool store_put_mute(struct store *store, uint32_t player, uint32_t other, bool muted);
bool store_each_mute(struct store *store, void (*visit)(void *, uint32_t player, uint32_t other),
                     void *context);

extern const struct sweep_stage mutes_erasure[];
