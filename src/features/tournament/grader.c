/* A few games of one tournament are read, reviewed and written. Then the next tournament has its
 * turn. With only one batch under way, hints never wait behind more than that. */
#include "features/tournament/private.h"

enum { BATCH = 32 };

struct grading {
    struct job job;
    char id[HOST_ID_SIZE];
    int count;
    struct game_record records[BATCH];
    double skills[BATCH], par;
};

static bool grading_read(struct store *store, struct job *job)
{
    struct grading *grading = (struct grading *)job;

    return store_ungraded_games(store, grading->id, grading->records, BATCH, &grading->count);
}

static void grading_think(struct coach *coach, struct job *job)
{
    struct grading *grading = (struct grading *)job;

    grading->par = coach_par(coach, job->rules);
    for (int i = 0; i < grading->count; i++)
        grading->skills[i] = game_skill(&grading->records[i].game, coach);
}

static bool grading_write(struct store *store, struct job *job)
{
    const struct grading *grading = (struct grading *)job;

    for (int i = 0; i < grading->count; i++)
        if (!store_put_grade(store, grading->records[i].id, grading->skills[i]))
            return false;
    return store_put_par(store, grading->id, grading->par);
}

static void grading_release(struct server *server, struct job *job)
{
    const struct grading *grading = (struct grading *)job;
    struct tournament *tournament = tournaments_find(server, grading->id);

    for (int i = 0; job->ok && i < grading->count; i++) {
        const struct game_record *record = &grading->records[i];
        const struct account *account = players_account(players_of(server), record->owner);
        struct entry *entry = account != NULL ? account_entry_in(account, record->host) : NULL;
        if (entry != NULL) /* else forgotten or deleted since */
            entry_count_skill(entry, record->number, grading->skills[i], record->stamp);
    }
    if (tournament != NULL && job->ok)
        tournament->record.par = grading->par;
    if (tournament != NULL)
        grader_add(tournament);
    tournaments_of(server)->grading = false;
    if (job->ok) {
        tournaments_of(server)->graded_at = server_uptime(server);
        grader_wake(server);
    }
}

void grader_wake(struct server *server)
{
    static const struct job_type type = {grading_read, grading_think, grading_write,
                                         .release = grading_release};
    struct tournaments *tournaments = tournaments_of(server);
    struct tournament *tournament = TAILQ_FIRST(&tournaments->ungraded);

    if (tournament == NULL || tournaments->grading || server->stopping)
        return;
    struct grading *grading = job_new(&type, sizeof *grading);
    TAILQ_REMOVE(&tournaments->ungraded, tournament, in_ungraded);
    tournament->in_line = false;
    strlcpy(grading->id, tournament->record.id, HOST_ID_SIZE);
    grading->job.rules = tournament->record.rules;
    tournaments->grading = true;
    job_submit(server, NULL, &grading->job);
}

int grader_left(const struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;
    const struct entry *entry;

    if (is_cup(record))
        return tournament->cup.ungraded;
    if (tournament->ungraded == 0 && record->par == 0 && coach_can_mark(record->rules))
        TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
            if (isnan(entry_mark(entry)))
                return 1;
    return tournament->ungraded;
}

void grader_add(struct tournament *tournament)
{
    struct tournaments *tournaments = tournaments_of(tournament->server);

    if (tournament->in_line || is_cup(&tournament->record) || grader_left(tournament) == 0)
        return;
    if (TAILQ_EMPTY(&tournaments->ungraded) && !tournaments->grading)
        tournaments->graded_at = server_uptime(tournament->server);
    TAILQ_INSERT_TAIL(&tournaments->ungraded, tournament, in_ungraded);
    tournament->in_line = true;
}
