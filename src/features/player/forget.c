/* One job marks the players, and a sweep then deletes what was theirs. While that job is under way
 * they cannot be found, so that nothing of theirs can be written behind it. */
#include "features/player/private.h"

enum { SLICE_PLAYERS = 1000 };

struct forgetting {
    struct sweeping sweeping;
    char name[NAME_SIZE];
    uint32_t *ids; /* until they are all dropped */
    size_t count, dropped;
};

/* The marks themselves stay, until the features have loaded and heard of them. */
bool forget_recover(struct server *server, struct store *store)
{
    struct players *players = players_of(server);
    int64_t count;

    for (int i = 0; i < players->hook_count; i++)
        if (players->hooks[i].erasure != NULL)
            sweep_add(players->sweep, players->hooks[i].erasure);
    if (!store_count_forgotten(store, &count) || (count > 0 && !sweep_whole(players->sweep, store)))
        return false;
    sweep_add(players->sweep, players_erasure);
    players->recovered = count > 0;
    return true;
}

static void forget_log_recovery(const struct sweeping *sweeping, struct client *admin)
{
    log_info("forget", "state=recovered");
}

void forget_tick(struct server *server)
{
    struct players *players = players_of(server);

    if (!players->recovered)
        return;
    players->recovered = false;
    PLAYERS_CALL(players, forgotten, server);
    struct sweeping rest = {
        .sweep = players->sweep, .scrub = true, .finished = forget_log_recovery};
    sweeping_follow(server, NULL, &rest, sizeof rest);
}

static void forget_answer(const struct sweeping *sweeping, struct client *admin)
{
    const struct forgetting *forgetting = (const struct forgetting *)sweeping;

    SUCCEED(
        admin, "%s is erased (%zu player%s). Earlier backups are not.",
        "%s : effacement terminé (%zu joueur%s). Les sauvegardes antérieures restent à effacer.",
        forgetting->name, forgetting->count,
        lang_s(client_lang(admin), (int64_t)forgetting->count));
}

static bool forget_write(struct store *store, struct job *job)
{
    const struct forgetting *forgetting = (struct forgetting *)job;

    sweep_start(forgetting->sweeping.sweep);
    for (size_t i = 0; i < forgetting->count; i++)
        if (!store_forget_player(store, forgetting->ids[i]))
            return false;
    return true;
}

static void forget_release(struct server *server, struct job *job)
{
    struct forgetting *forgetting = (struct forgetting *)job;

    for (size_t i = 0; !job->ok && i < forgetting->count; i++)
        players_by_id(players_of(server), forgetting->ids[i])->vanishing = false;
    free(forgetting->ids);
}

/* A large class leaves memory a slice at a time. */
static void forget_done(struct server *server, struct job *job, struct client *admin)
{
    static const struct job_type slice = {.done = forget_done, .release = forget_release};
    struct forgetting *forgetting = (struct forgetting *)job;

    for (int left = SLICE_PLAYERS; left > 0 && forgetting->dropped < forgetting->count; left--)
        players_drop(server,
                     players_by_id(players_of(server), forgetting->ids[forgetting->dropped++]));
    if (forgetting->dropped < forgetting->count) {
        job_submit(server, admin, job_continue(job, &slice, sizeof *forgetting));
        forgetting->ids = NULL;
        return;
    }
    PLAYERS_CALL(players_of(server), forgotten, server);
    log_info("forget", "players=%zu", forgetting->count);
    sweeping_follow(server, admin, &forgetting->sweeping, sizeof *forgetting);
}

void forget_players(struct client *admin, const char *name, struct player *const *players,
                    size_t count)
{
    static const struct job_type type = {
        .write = forget_write, .done = forget_done, .release = forget_release};
    struct forgetting *forgetting = job_new(&type, sizeof *forgetting);

    forgetting->sweeping.sweep = players_of(admin->server)->sweep;
    forgetting->sweeping.scrub = true;
    forgetting->sweeping.finished = forget_answer;
    strlcpy(forgetting->name, name, sizeof forgetting->name);
    forgetting->ids = xcalloc(count, sizeof *forgetting->ids);
    forgetting->count = count;
    for (size_t i = 0; i < count; i++) {
        forgetting->ids[i] = players[i]->record.id;
        players[i]->vanishing = true;
        player_dismiss(players[i], &event_kicked);
    }
    job_submit(admin->server, admin, &forgetting->sweeping.job);
    PLAYERS_CALL(players_of(admin->server), vanishing, admin->server);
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
