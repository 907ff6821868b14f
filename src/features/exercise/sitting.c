/* Cases follow from the seed, so a sitting holds only its place among them. */
#include <sodium.h>

#include "features/exercise/private.h"

struct seated {
    RB_ENTRY(seated) link;
    uintptr_t client; /* its address, since one that departs has no id any more */
    struct sitting sitting;
};

static int seated_compare(const struct seated *a, const struct seated *b)
{
    return (a->client > b->client) - (a->client < b->client);
}

TREE_FUNCTIONS(sittings, seated, link, seated_compare)

struct sitting sitting_start(const struct player *player, const struct exercise *exercise)
{
    struct sitting sitting = {.player = player->record.id, .exercise = exercise};

    memcpy(sitting.code_hash, player->record.code_hash, CODE_HASH_BYTES);
    randombytes_buf(sitting.seed, SEED_BYTES);
    return sitting;
}

struct player *sitting_player(struct server *server, const struct sitting *sitting)
{
    struct player *player = players_by_id(players_of(server), sitting->player);

    if (player == NULL || player->vanishing || player->record.banned)
        return NULL;
    return memcmp(player->record.code_hash, sitting->code_hash, CODE_HASH_BYTES) == 0 ? player
                                                                                      : NULL;
}

int sitting_batch(const struct sitting *sitting)
{
    if (sitting->series == sitting->exercise->series_count)
        return 0;

    int left = sitting->exercise->series[sitting->series].count - sitting->done;
    return left < BATCH_MAX ? left : BATCH_MAX;
}

struct exercise_case sitting_case(const struct sitting *sitting, int offset)
{
    const struct exercise_series *series = &sitting->exercise->series[sitting->series];
    struct exercise_case posed;

    series->pose(series->variant, sitting->done + offset, sitting->seed, &posed);
    return posed;
}

bool sitting_answer(struct sitting *sitting, const char *answer)
{
    struct exercise_case posed = sitting_case(sitting, 0);

    if (strcmp(answer, posed.answer) != 0)
        return false;
    if (++sitting->done == sitting->exercise->series[sitting->series].count) {
        sitting->series++;
        sitting->done = 0;
    }
    return true;
}

static struct seated *seated_find(const struct client *client)
{
    return RB_FIND(sittings, &exercise_state(client->server)->sittings,
                   &(struct seated){.client = (uintptr_t)client});
}

struct sitting *sitting_of(const struct client *client)
{
    struct seated *seated = seated_find(client);

    return seated != NULL ? &seated->sitting : NULL;
}

void sitting_keep(struct client *client, const struct sitting *sitting)
{
    struct seated *seated = xcalloc(1, sizeof *seated);

    *seated = (struct seated){.client = (uintptr_t)client, .sitting = *sitting};
    sitting_end(client);
    RB_INSERT(sittings, &exercise_state(client->server)->sittings, seated);
}

void sitting_end(struct client *client)
{
    struct seated *seated = seated_find(client);

    if (seated != NULL)
        RB_REMOVE(sittings, &exercise_state(client->server)->sittings, seated);
    free(seated);
}
