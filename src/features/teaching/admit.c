/* Letting one player in by name. */
#include "features/teaching/admit.h"

#include "engine/job.h"
#include "features/player/login.h"
#include "features/teaching/queries.h"
#include "features/tournament/admission.h"
#include "features/tournament/problems.h"

struct admitting {
    struct job job;
    struct tournament *tournament; /* it is `changing`, so nothing deletes it */
    struct player *player;         /* for the loop alone */
    struct entry_record key;
};

static bool admitting_write(struct store *store, struct job *job)
{
    const struct entry_record *key = &((struct admitting *)job)->key;

    return store_put_admission(store, key->tournament, key->player);
}

static void admitting_done(struct server *server, struct job *job, struct client *admin)
{
    const struct admitting *admitting = (struct admitting *)job;
    const char *id = admitting->key.tournament;
    const struct account *account =
        &admitting->player->accounts[admitting->tournament->record.bots];
    struct entry *entry = account_entry_in(account, id);

    (void)server;
    tournament_admit(admitting->tournament, admitting->key.player);
    if (entry != NULL && entry->record.removed) {
        entry->record.removed = entry->record.seated = false;
        entry_changed(entry);
    }
    SUCCEED(admin, "%s is admitted, and can type \"join %s\".",
            "%s peut maintenant taper « rejoindre %s ».", admitting->player->record.name, id);
}

static void admitting_release(struct server *server, struct job *job)
{
    (void)server;
    ((struct admitting *)job)->tournament->changing = false;
}

static void admit_player(struct client *admin, struct tournament *tournament, struct player *player)
{
    static const struct job_type type = {
        .write = admitting_write, .done = admitting_done, .release = admitting_release};
    struct admitting *admitting = job_new(&type, sizeof *admitting);

    admitting->tournament = tournament;
    admitting->player = player;
    admitting->key.player = player->record.id;
    strlcpy(admitting->key.tournament, tournament->record.id, HOST_ID_SIZE);
    tournament->changing = true;
    job_submit(admin->server, admin, &admitting->job);
}

static void cmd_tournament_admit(struct request *request)
{
    struct tournament *tournament = request_tournament(request, request->words.word[0]);

    if (tournament == NULL)
        return;
    if (tournament->changing) {
        request_defer(request);
    } else if (tournament->record.state == TOURNAMENT_ENDED) {
        FAIL(request->client, &problem_tournament_ended, tournament->record.id);
    } else {
        const struct account *account = request_account(request, REQUEST_REST(request, 1));
        if (account != NULL)
            admit_player(request->client, tournament, account->player);
    }
}

const struct command admit_commands[] = {
    {{"tournament admit", NULL, MEMBER, "tournament admit ID NAME", "tournament admit ID PSEUDO",
      "let one more player in", "admettre un joueur de plus",
      "Whatever their class or group, even if they were not absent, and even if the tournament is locked. It also undoes a removal.",
      "Quels que soient sa classe et son groupe, même s'il n'était pas absent, et même si les inscriptions sont closes. Annule aussi un retrait."},
     cmd_tournament_admit,
     FOR_ADMIN,
     2,
     ANY},
    {{NULL}},
};
