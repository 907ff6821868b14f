/* A few accounts' recent games are read, reviewed and written. Only the ten of that
 * moment are read, so a game that has left them costs nothing. With one batch under way, hints
 * never wait behind more than that. */
#include "features/coach/private.h"

enum { BATCH = 16 };

struct batch {
    struct job job;
    int count;
    struct recent_games accounts[BATCH];
    double pars[BATCH];
};

static struct grading *grading_of(const struct server *server)
{
    return server_state(server, &coach_feature);
}

/* After a failure, the scores wait for another round. */
static void batch_release(struct server *server, struct job *job)
{
    const struct batch *batch = (struct batch *)job;

    if (job->ok)
        return;
    for (int i = 0; i < batch->count; i++) {
        const struct scores *scores = &batch->accounts[i].scores;
        struct account *account = players_account(players_of(server), scores->owner);
        if (account != NULL)
            boards_queue(boards_of(server), account, scores->rules, false);
    }
    grading_of(server)->busy = false;
}

static bool batch_write(struct store *store, struct job *job)
{
    const struct batch *batch = (struct batch *)job;

    for (int i = 0; i < batch->count; i++)
        if (!store_put_skills(store, &batch->accounts[i]))
            return false;
    return true;
}

static void grading_apply(struct server *server, struct account *account,
                          const struct recent_games *recent, double par)
{
    struct boards *boards = boards_of(server);
    struct scores scores = boards_scores(account, recent->scores.rules);
    struct rules rules = rules_at(scores.rules);
    int64_t old_stamps = grading_of(server)->old_stamps;

    scores.skill = recent->scores.skill;
    if (scores.ungraded_at == recent->scores.ungraded_at)
        scores.ungraded_at = 0;
    bool leads = boards_record(boards, account, &scores);
    if (account->bot || recent->scores.ungraded_at <= old_stamps)
        return;
    for (const struct recent_game *game = recent->games; game < recent->games + recent->count;
         game++)
        if (game->fresh && (game->record.hinted > 0 || game->record.stamp > old_stamps))
            REPLY(account->client, graded, game->record.id, rules, game->skill, par,
                  boards_row(boards, account, rules, BY_SKILL),
                  boards_size(boards, rules, false, BY_SKILL));
    if (leads)
        top_announce(server, account, rules);
}

static void batch_written(struct server *server, struct job *job, struct client *client)
{
    const struct batch *batch = (struct batch *)job;

    for (int i = 0; i < batch->count; i++) {
        struct account *account =
            players_account(players_of(server), batch->accounts[i].scores.owner);
        if (account != NULL) /* else forgotten since */
            grading_apply(server, account, &batch->accounts[i], batch->pars[i]);
    }
    grading_of(server)->busy = false;
    const struct listing *next = TAILQ_FIRST(&boards_of(server)->ungraded);
    if (batch->count == BATCH || (next != NULL && !next->account->bot))
        grading_wake(server); /* A few bots can wait for the next tick. */
}

static void recent_grade(struct coach *coach, struct recent_games *recent, double par)
{
    struct recent_skill *skill = &recent->scores.skill;
    double sum = 0;

    for (struct recent_game *game = recent->games; game < recent->games + recent->count; game++) {
        if (game->fresh)
            game->skill = game_skill(&game->record.game, coach);
        sum += fmin(game->skill / par, 1);
    }
    uint16_t value = (uint16_t)lround(sum / RECENT_GAMES * SKILL_PERFECT);
    if (skill->games == 0 || value != skill->value)
        skill->since = recent->scores.ungraded_at;
    skill->value = value;
    skill->games = (uint16_t)recent->count;
}

static void batch_think(struct coach *coach, struct job *job)
{
    struct batch *batch = (struct batch *)job;

    for (int i = 0; i < batch->count; i++) {
        batch->pars[i] = coach_par(coach, rules_at(batch->accounts[i].scores.rules));
        recent_grade(coach, &batch->accounts[i], batch->pars[i]);
    }
}

static bool batch_read(struct store *store, struct job *job)
{
    struct batch *batch = (struct batch *)job;

    for (int i = 0; i < batch->count; i++)
        if (!store_recent_games(store, &batch->accounts[i]))
            return false;
    return true;
}

void grading_wake(struct server *server)
{
    static const struct job_type type = {batch_read, batch_think, batch_write, batch_written,
                                         batch_release};
    struct boards *boards = boards_of(server);

    if (grading_of(server)->busy || server->stopping || !server->storing ||
        TAILQ_EMPTY(&boards->ungraded))
        return;
    struct batch *batch = job_new(&type, sizeof *batch);
    for (const struct scores *scores;
         batch->count < BATCH && (scores = boards_next_ungraded(boards)) != NULL;)
        batch->accounts[batch->count++].scores = *scores;
    batch->job.rules = rules_at(batch->accounts[0].scores.rules);
    grading_of(server)->busy = true;
    job_submit(server, NULL, &batch->job);
}

bool grading_load(struct server *server, struct store *store)
{
    grading_of(server)->old_stamps = server->last_stamp;
    return true;
}
