/* Two jobs: one deletes, and the next scrubs the files. While the first is under way the players
 * cannot be found, so that nothing of theirs can be written behind it. */
#include "features/player/forget.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/log.h"
#include "engine/job.h"
#include "engine/server.h"
#include "features/player/edit.h"
#include "store/erase.h"

struct forgetting {
    struct job job;
    char name[NAME_SIZE];
    uint32_t *ids;
    size_t count;
    bool scrubbed;
};

static bool scrub_read(struct store *store, struct job *job)
{
    /* The deletion stands even if this fails, which the usual error would deny. */
    ((struct forgetting *)job)->scrubbed = store_scrub(store);
    return true;
}

static void scrub_done(struct server *server, struct job *job, struct client *client)
{
    const struct forgetting *scrub = (struct forgetting *)job;

    (void)server;
    if (scrub->scrubbed)
        SUCCEED(client, DEED_FORGOT, scrub->name, (int)scrub->count);
    else
        FAIL(client, PROBLEM_NOT_SCRUBBED);
}

static bool forget_write(struct store *store, struct job *job)
{
    const struct forgetting *forgetting = (struct forgetting *)job;

    return store_erase_players(store, forgetting->ids, forgetting->count);
}

static void forget_done(struct server *server, struct job *job, struct client *client)
{
    static const struct job_type type = {.read = scrub_read, .done = scrub_done};
    const struct forgetting *forgetting = (struct forgetting *)job;
    struct forgetting *scrub = job_new(&type, sizeof *scrub);

    for (size_t i = 0; i < forgetting->count; i++)
        server_drop_player(server, players_by_id(&server->players, forgetting->ids[i]));
    log_info("forget", "players=%zu", forgetting->count);
    strlcpy(scrub->name, forgetting->name, sizeof scrub->name);
    scrub->count = forgetting->count;
    job_submit(server, client, &scrub->job);
}

static void forget_release(struct server *server, struct job *job)
{
    struct forgetting *forgetting = (struct forgetting *)job;

    for (size_t i = 0; !job->ok && i < forgetting->count; i++)
        players_by_id(&server->players, forgetting->ids[i])->vanishing = false;
    free(forgetting->ids);
}

void forget_players(struct client *admin, const char *name, struct player *const *players,
                    size_t count)
{
    static const struct job_type type = {
        .write = forget_write, .done = forget_done, .release = forget_release};
    struct forgetting *forgetting = job_new(&type, sizeof *forgetting);

    strlcpy(forgetting->name, name, sizeof forgetting->name);
    forgetting->ids = xcalloc(count, sizeof *forgetting->ids);
    forgetting->count = count;
    for (size_t i = 0; i < count; i++) {
        forgetting->ids[i] = players[i]->record.id;
        players[i]->vanishing = true;
        edit_unseat(players[i], EVENT_KICKED);
    }
    job_submit(admin->server, admin, &forgetting->job);
}
