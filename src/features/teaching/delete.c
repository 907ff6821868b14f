/* The referee ends the tournament first, which stops its games and tells its players. From then on
 * nobody can write to it, and disk jobs finish in order: so the deletion is the last to touch it.
 * That is a mark, which a sweep follows. */
#include "features/teaching/delete.h"

#include <stdlib.h>

#include "base/log.h"
#include "engine/problems.h"
#include "engine/sweeping.h"
#include "features/teaching/queries.h"
#include "features/tournament/problems.h"
#include "features/tournament/referee.h"
#include "features/tournament/tournament.h"

struct deletion {
    struct sweeping sweeping;
    char id[HOST_ID_SIZE]; /* looked up at each stage, since another admin may be first */
    bool end_ordered;
    int makeups;
};

static struct deletions *deletions_of(const struct server *server)
{
    return server_state(server, &teaching_feature);
}

void deletions_open(struct server *server)
{
    deletions_of(server)->sweep = sweep_new();
    sweep_add(deletions_of(server)->sweep, tournaments_erasure);
}

bool deletions_recover(struct server *server, struct store *store)
{
    int64_t count;

    return store_count_deleted(store, &count) &&
           (count == 0 || sweep_whole(deletions_of(server)->sweep, store));
}

void deletions_close(struct server *server)
{
    sweep_free(deletions_of(server)->sweep);
}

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

static void deletion_release(struct server *server, struct job *job)
{
    if (!job->ok)
        tournaments_find(server, ((struct deletion *)job)->id)->changing = false;
}

static void deletion_prepare(struct server *server, struct job *job, struct client *admin)
{
    static const struct job_type type = {
        .write = deletion_write, .done = deletion_done, .release = deletion_release};
    struct deletion *deletion = (struct deletion *)job;
    struct tournament *tournament = tournaments_find(server, deletion->id);

    if (tournament == NULL) {
        FAIL(admin, &problem_no_such_tournament, deletion->id);
    } else if (tournament->changing) {
        job_submit(server, admin, job_continue(job, job->type, sizeof *deletion));
    } else if (tournament->record.state == TOURNAMENT_ENDED) {
        tournament->changing = true;
        job_submit(server, admin, job_continue(job, &type, sizeof *deletion));
    } else if (deletion->end_ordered) {
        FAIL(admin, &problem_storage);
    } else {
        deletion->end_ordered = true;
        referee_order(NULL, tournament, (struct order){CHANGE_END});
        job_submit(server, admin, job_continue(job, job->type, sizeof *deletion));
    }
}

static void cmd_tournament_delete(struct request *request)
{
    static const struct job_type type = {.done = deletion_prepare};
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);

    if (tournament == NULL)
        return;
    struct deletion *deletion = job_new(&type, sizeof *deletion);
    strlcpy(deletion->id, tournament->record.id, sizeof deletion->id);
    deletion->sweeping.sweep = deletions_of(request->server)->sweep;
    deletion->sweeping.finished = deletion_answer;
    job_submit(request->server, request->client, &deletion->sweeping.job);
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
