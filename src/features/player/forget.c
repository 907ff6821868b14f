/* Three jobs: one deletes, one waits for what follows from that, and the last scrubs the files.
 * While the first is under way the players cannot be found, so that nothing of theirs can be
 * written behind it. */
#include "features/player/forget.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/log.h"
#include "engine/job.h"
#include "features/player/login.h"
#include "features/player/problems.h"
#include "features/player/queries.h"

struct forgetting {
    struct job job;
    const struct players *players; /* for its hooks, which never change */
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
        SUCCEED(
            client, "%s is erased (%zu player%s). Earlier backups are not.",
            "%s : effacement terminé (%zu joueur%s). Les sauvegardes antérieures restent à effacer.",
            scrub->name, scrub->count, lang_s(client_lang(client), (int64_t)scrub->count));
    else
        FAIL(client, &problem_not_scrubbed);
}

static bool forget_write(struct store *store, struct job *job)
{
    const struct forgetting *forgetting = (struct forgetting *)job;
    const struct player_hooks *hooks = forgetting->players->hooks;
    bool ok = store_erase_players(store, forgetting->ids, forgetting->count);

    for (int i = 0; ok && i < forgetting->players->hook_count; i++)
        ok = hooks[i].erase == NULL || hooks[i].erase(store, forgetting->ids, forgetting->count);
    return ok;
}

static void scrub_submit(struct server *server, struct job *job, struct client *client)
{
    static const struct job_type type = {.read = scrub_read, .done = scrub_done};

    job_submit(server, client, job_continue(job, &type, sizeof(struct forgetting)));
}

static void forget_done(struct server *server, struct job *job, struct client *client)
{
    static const struct job_type type = {.done = scrub_submit};
    const struct forgetting *forgetting = (struct forgetting *)job;
    struct forgetting *scrub = job_new(&type, sizeof *scrub);

    for (size_t i = 0; i < forgetting->count; i++)
        players_drop(server, players_by_id(players_of(server), forgetting->ids[i]));
    PLAYERS_CALL(players_of(server), forgotten, server);
    log_info("forget", "players=%zu", forgetting->count);
    strlcpy(scrub->name, forgetting->name, sizeof scrub->name);
    scrub->count = forgetting->count;
    job_submit(server, client, &scrub->job);
}

static void forget_release(struct server *server, struct job *job)
{
    struct forgetting *forgetting = (struct forgetting *)job;

    for (size_t i = 0; !job->ok && i < forgetting->count; i++)
        players_by_id(players_of(server), forgetting->ids[i])->vanishing = false;
    free(forgetting->ids);
}

void forget_players(struct client *admin, const char *name, struct player *const *players,
                    size_t count)
{
    static const struct job_type type = {
        .write = forget_write, .done = forget_done, .release = forget_release};
    struct forgetting *forgetting = job_new(&type, sizeof *forgetting);

    forgetting->players = players_of(admin->server);
    strlcpy(forgetting->name, name, sizeof forgetting->name);
    forgetting->ids = xcalloc(count, sizeof *forgetting->ids);
    forgetting->count = count;
    for (size_t i = 0; i < count; i++) {
        forgetting->ids[i] = players[i]->record.id;
        players[i]->vanishing = true;
        player_dismiss(players[i], &event_kicked);
    }
    job_submit(admin->server, admin, &forgetting->job);
}

static void cmd_forget(struct request *request)
{
    struct account *account = request_account(request, REQUEST_REST(request, 0));

    /* Nobody who names the bot alone means to lose the person too. */
    if (account != NULL && account->bot)
        request_misused(request);
    else if (account != NULL)
        forget_players(request->client, account->player->record.name, &account->player, 1);
}

const struct command forget_commands[] = {
    {{"forget", NULL, MAJOR, "forget NAME", "forget PSEUDO", "erase a player and all their games",
      "effacer un joueur et toutes ses parties"},
     cmd_forget,
     FOR_ADMIN,
     1,
     ANY},
    {{NULL}},
};
