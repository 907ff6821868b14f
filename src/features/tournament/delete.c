/* One ruling ends the tournament and marks it as deleted. A sweep follows. */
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

static void deletion_begin(struct client *admin, struct tournament *tournament)
{
    struct server *server = tournament->server;
    struct deletion deletion = {
        {.sweep = tournaments_of(server)->sweep, .finished = deletion_answer},
        .makeups = tournament_makeups(tournament)};

    strlcpy(deletion.id, tournament->record.id, sizeof deletion.id);
    tournaments_remove(tournament);
    log_info("tournament", "id=%s state=deleted", deletion.id);
    sweeping_follow(server, admin, &deletion.sweeping, sizeof deletion);
}

static void cmd_tournament_delete(struct request *request)
{
    struct tournament *tournament = request_change(request);

    if (tournament != NULL)
        tournament_order(request->client, tournament,
                         (struct order){CHANGE_END, .erase = deletion_begin});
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
