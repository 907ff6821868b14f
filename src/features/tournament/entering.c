/* Entering a tournament, and leaving it. */
#include "features/tournament/entering.h"

#include "base/alloc.h"
#include "engine/job.h"
#include "features/play/step.h"
#include "features/player/login.h"
#include "features/tournament/admission.h"
#include "features/tournament/problems.h"
#include "features/tournament/queries.h"
#include "features/tournament/standings.h"

struct entering {
    struct job job;
    struct tournament *tournament;
    struct account *account; /* for the loop alone */
    struct entry_record record;
    bool resigns;
    struct step resignation;
};

static bool entering_write(struct store *store, struct job *job)
{
    const struct entering *entering = (struct entering *)job;

    return store_put_seated(store, &entering->record) &&
           (!entering->resigns || step_write(store, &entering->resignation));
}

static void entering_done(struct server *server, struct job *job, struct client *client)
{
    struct entering *entering = (struct entering *)job;
    struct tournament *tournament = entering->tournament;
    struct entry *entry = account_entry_in(entering->account, tournament->record.id);

    if (entry == NULL)
        entry = tournament_enter(tournament, entering->account, &entering->record);
    entry->record.seated = entering->record.seated;
    entry_favor(entry);
    if (entering->resigns)
        step_apply(&entering->resignation, server, NULL);
    hosts_claim_changed(server, entering->account);
    standings_reply(client, tournament, entry->record.seated ? TOURNAMENT_JOINED : TOURNAMENT_LEFT);
}

static void entering_release(struct server *server, struct job *job)
{
    struct entering *entering = (struct entering *)job;

    (void)server;
    if (entering->resigns)
        step_release(&entering->resignation);
}

static struct entering *entering_new(struct client *client, struct tournament *tournament,
                                     bool seated)
{
    static const struct job_type type = {
        .write = entering_write, .done = entering_done, .release = entering_release};
    struct entering *entering = job_new(&type, sizeof *entering);

    entering->tournament = tournament;
    entering->account = client->account;
    entering->record = (struct entry_record){.player = client->account->player->record.id,
                                             .joined_at = server_stamp(client->server),
                                             .seated = seated};
    strlcpy(entering->record.tournament, tournament->record.id, HOST_ID_SIZE);
    return entering;
}

void entering_join(struct request *request, struct host *host)
{
    struct client *client = request->client;
    struct tournament *tournament = CONTAINER_OF(host, struct tournament, host);
    const struct entry *current = account_entry(client->account);
    const struct problem *problem = tournament_refuses(tournament, client->account);

    if (problem != NULL)
        FAIL(client, problem, .word = tournament->record.id);
    else if (current == NULL)
        job_submit(request->server, client, &entering_new(client, tournament, true)->job);
    else if (current->tournament == tournament)
        standings_reply(client, tournament, TOURNAMENT_JOINED);
    else
        FAIL(client, &problem_seated_elsewhere, .word = current->record.tournament);
}

bool entering_leave(struct request *request)
{
    const struct entry *entry = account_entry(request->client->account);

    if (entry == NULL)
        return false;
    struct entering *leaving = entering_new(request->client, entry->tournament, false);
    struct move resign = {MOVE_RESIGN, entry_out_of_time(entry) ? CUT_BY_CLOCK : CUT_BY_NOBODY};
    /* If the game has a step under way, it is the referee's, and ends it. */
    leaving->resigns =
        entry_game(entry) != NULL &&
        step_move(&leaving->resignation, request->server, entry_game(entry), resign) == NULL;
    job_submit(request->server, request->client, &leaving->job);
    return true;
}

static void cmd_standings(struct request *request)
{
    const struct account *account = request->client->account;
    const struct entry *entry =
        account_entry(account) != NULL ? account_entry(account) : SLIST_FIRST(&account->entries);
    const struct tournament *tournament = entry != NULL ? entry->tournament : NULL;

    if (request->words.count > 0)
        tournament = request_tournament(request, request->words.word[0]);
    else if (tournament == NULL)
        FAIL(request->client, &problem_not_seated);
    if (tournament != NULL)
        standings_reply(request->client, tournament, TOURNAMENT_SHOWN);
}

const struct command entering_commands[] = {
    {{"standings", "resultats", MAJOR, "standings [ID]", "resultats [ID]",
      "the tournament's first ten, and you", "les dix premiers du tournoi, et vous"},
     cmd_standings,
     FOR_PLAYERS,
     0,
     1,
     .obstacle = needs_name},
    {{NULL}},
};
