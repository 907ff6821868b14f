/* The referee ends the tournament first, which stops its games and tells its players. Its deletion
 * is then a mark, which a sweep follows. */
#include "features/tournament/private.h"

struct deletion {
    struct sweeping sweeping;
    char id[HOST_ID_SIZE];
    int makeups;
};

static int tournament_makeups(const struct tournament *tournament)
{
    const struct tournament *other;
    int count = 0;

    TAILQ_FOREACH (other, &tournaments_of(tournament->server)->all, link)
        count += other != tournament && other->record.makeup[0] != '\0' &&
                 tournaments_share_column(tournament, other);
    return count;
}

static bool deletion_write(struct store *store, struct job *job)
{
    const struct deletion *deletion = (struct deletion *)job;

    sweep_start(deletion->sweeping.sweep);
    return store_delete_tournament(store, deletion->id);
}

static void deletion_answer(const struct sweeping *sweeping, struct client *admin)
{
    const char *id = ((const struct deletion *)sweeping)->id;
    int makeups = ((const struct deletion *)sweeping)->makeups;

    if (makeups == 0)
        SUCCEED(admin, "Tournament %s is deleted, with its games.",
                "Le tournoi %s est supprimé, avec ses parties.", id);
    else
        SUCCEED(
            admin,
            "Tournament %s is deleted, with its games. The make-ups of its column (%d) stay, and no longer count its players as present.",
            "Le tournoi %s est supprimé, avec ses parties. Les rattrapages de sa colonne (%d) restent, et ne comptent plus ses joueurs comme présents.",
            id, makeups);
}

static void deletion_done(struct server *server, struct job *job, struct client *admin)
{
    struct deletion *deletion = (struct deletion *)job;
    struct tournament *tournament = tournaments_find(server, deletion->id);

    deletion->makeups = tournament_makeups(tournament);
    tournaments_remove(tournament);
    log_info("tournament", "id=%s state=deleted", deletion->id);
    sweeping_follow(server, admin, &deletion->sweeping, sizeof *deletion);
}

static void deletion_submit(struct client *admin, struct tournament *tournament)
{
    static const struct job_type type = {.write = deletion_write, .done = deletion_done};
    struct deletion *deletion = job_new(&type, sizeof *deletion);

    strlcpy(deletion->id, tournament->record.id, sizeof deletion->id);
    deletion->sweeping.sweep = tournaments_of(tournament->server)->sweep;
    deletion->sweeping.finished = deletion_answer;
    queue_submit(&tournament->host.queue, AS_CHANGE, tournament->server, admin,
                 &deletion->sweeping.job);
}

static void cmd_tournament_delete(struct request *request)
{
    struct tournament *tournament = request_change(request);

    if (tournament != NULL && tournament->record.state == TOURNAMENT_ENDED)
        deletion_submit(request->client, tournament);
    else if (tournament != NULL)
        tournament_order(request->client, tournament,
                         (struct order){CHANGE_END, .then = deletion_submit});
}

const struct command delete_commands[] = {
    {{"tournament delete", NULL, MEMBER, "tournament delete ID", NULL,
      "erase it, with its games and marks", "l'effacer, avec parties et notes"},
     cmd_tournament_delete,
     FOR_ADMIN,
     1,
     1},
    {{NULL}},
};
