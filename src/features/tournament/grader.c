/* A few games at a time go through three jobs: read, review, write. With only one batch under way,
 * hints never wait behind more than that. */
#include "features/tournament/grader.h"

#include "engine/job.h"
#include "features/tournament/queries.h"
#include "features/tournament/tournament.h"

enum { BATCH = 8 };

struct grading {
    struct job job;
    int count;
    struct game_record records[BATCH];
    double skills[BATCH];
};

static void grading_release(struct server *server, struct job *job)
{
    if (!job->ok) {
        tournaments_of(server)->grading = false;
        tournaments_of(server)->to_grade = true;
    }
}

static bool grading_write(struct store *store, struct job *job)
{
    const struct grading *grading = (struct grading *)job;

    for (int i = 0; i < grading->count; i++)
        if (!store_put_grade(store, grading->records[i].id, grading->skills[i]))
            return false;
    return true;
}

static void grading_written(struct server *server, struct job *job, struct client *client)
{
    const struct grading *grading = (struct grading *)job;

    (void)client;
    for (int i = 0; i < grading->count; i++) {
        const struct game_record *record = &grading->records[i];
        const struct account *account = players_account(players_of(server), record->owner);
        struct entry *entry = account != NULL ? account_entry_in(account, record->host) : NULL;
        if (entry != NULL) /* else forgotten or deleted since */
            entry_count_skill(entry, record->number, grading->skills[i], record->ended_at);
    }
    tournaments_of(server)->grading = false;
    grader_wake(server);
}

static void grading_think(struct coach *coach, struct job *job)
{
    struct grading *grading = (struct grading *)job;
    struct trail trail;
    struct review review;

    for (int i = 0; i < grading->count; i++) {
        game_trail(&grading->records[i].game, &trail);
        coach_review(coach, &trail, &review);
        grading->skills[i] = review.skill;
    }
}

static void grading_thought(struct server *server, struct job *job, struct client *client)
{
    static const struct job_type type = {
        .write = grading_write, .done = grading_written, .release = grading_release};

    job_submit(server, client, job_continue(job, &type, sizeof(struct grading)));
}

static bool grading_read(struct store *store, struct job *job)
{
    struct grading *grading = (struct grading *)job;

    return store_ungraded_games(store, grading->records, BATCH, &grading->count);
}

static void grading_fetched(struct server *server, struct job *job, struct client *client)
{
    static const struct job_type type = {.think = grading_think, .done = grading_thought};
    const struct grading *grading = (struct grading *)job;

    if (grading->count > 0) {
        job_submit_to_coach(server, client, job_continue(job, &type, sizeof *grading),
                            grading->records[0].game.position.rules);
        return;
    }
    tournaments_of(server)->grading = false;
    grader_tick(server);
}

void grader_wake(struct server *server)
{
    tournaments_of(server)->to_grade = true;
    grader_tick(server);
}

void grader_tick(struct server *server)
{
    static const struct job_type type = {
        .read = grading_read, .done = grading_fetched, .release = grading_release};

    if (!tournaments_of(server)->to_grade || tournaments_of(server)->grading || server->stopping)
        return;
    tournaments_of(server)->to_grade = false;
    tournaments_of(server)->grading = true;
    job_submit(server, NULL, job_new(&type, sizeof(struct grading)));
}
