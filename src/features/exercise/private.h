/* What the files of this folder ask of each other. */
#pragma once

#include "features/exercise/exercise.h"

/* The feature's state. */

struct exercise_state {
    RB_HEAD(results, result) results;   /* checks.c */
    RB_HEAD(sittings, seated) sittings; /* sitting.c */
};

extern const struct feature exercise_feature;

static inline struct exercise_state *exercise_state(const struct server *server)
{
    return server_state(server, &exercise_feature);
}

/* `exercise` and `answers`. */
extern const struct command exercise_commands[];

/* Queries on the results of exercises. */

/* A pass that is stored stays as it is. */
bool store_put_check(struct store *store, uint32_t player, const struct exercise *exercise,
                     struct check check);

/* `visit` gives false for a row that cannot be. */
bool store_each_check(struct store *store,
                      bool (*visit)(void *, uint32_t player, const struct exercise *, struct check),
                      void *context);

extern const struct sweep_stage checks_erasure[];
