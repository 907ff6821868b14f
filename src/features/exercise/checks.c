/* The results, in memory. */
#include "features/exercise/private.h"

struct result {
    RB_ENTRY(result) link;
    uint32_t player;
    const struct exercise *exercise;
    struct check check;
};

static int result_compare(const struct result *a, const struct result *b)
{
    if (a->player != b->player)
        return a->player < b->player ? -1 : 1;
    return strcmp(a->exercise->name, b->exercise->name);
}

TREE_FUNCTIONS(results, result, link, result_compare)

static struct result *result_find(const struct server *server, const struct player *player,
                                  const struct exercise *exercise)
{
    struct result key = {.player = player->record.id, .exercise = exercise};

    return RB_FIND(results, &exercise_state(server)->results, &key);
}

struct check checks_get(const struct server *server, const struct player *player,
                        const struct exercise *exercise)
{
    const struct result *result = result_find(server, player, exercise);

    return result != NULL ? result->check : (struct check){CHECK_UNTRIED};
}

void checks_put(struct server *server, const struct player *player, const struct exercise *exercise,
                struct check check)
{
    struct result *result = result_find(server, player, exercise);

    if (result == NULL) {
        result = xcalloc(1, sizeof *result);
        *result = (struct result){.player = player->record.id, .exercise = exercise};
        RB_INSERT(results, &exercise_state(server)->results, result);
    }
    if (result->check.result != CHECK_PASSED)
        result->check = check;
}

void checks_drop(struct server *server, const struct player *player)
{
    for (size_t i = 0; exercise_at(i) != NULL; i++) {
        struct result *result = result_find(server, player, exercise_at(i));
        if (result != NULL)
            RB_REMOVE(results, &exercise_state(server)->results, result);
        free(result);
    }
}
