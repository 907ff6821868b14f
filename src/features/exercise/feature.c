/* The course's exercises: the server hands out cases, judges the answers and keeps the result. */
#include "features/exercise/private.h"

static void exercise_drop(struct server *server, struct account *account)
{
    if (account->player != NULL)
        checks_drop(server, account->player);
}

static void exercise_open(struct server *server)
{
    commands_add(server, SECTION_SCHOOL, exercise_commands);
    players_add_hooks(server,
                      (struct player_hooks){.erasure = checks_erasure, .drop = exercise_drop});
}

static bool load_check(void *context, uint32_t id, const struct exercise *exercise,
                       struct check check)
{
    struct server *server = context;
    const struct player *player = players_by_id(players_of(server), id);

    if (player != NULL)
        checks_put(server, player, exercise, check);
    return player != NULL;
}

static bool exercise_load(struct server *server, struct store *store)
{
    return store_each_check(store, load_check, server);
}

const struct feature exercise_feature = {
    .state_size = sizeof(struct exercise_state),
    .open = exercise_open,
    .load = exercise_load,
    .depart = sitting_end,
};
