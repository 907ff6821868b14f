/* A few games of one tournament go through three jobs: read, review, write. Then the next
 * tournament has its turn. With only one batch under way, hints never wait behind more than that.
 */
#include "features/tournament/grader.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/tree.h"
#include "engine/job.h"
#include "features/tournament/queries.h"
#include "features/tournament/tournament.h"

enum { BATCH = 32 };

struct waiting {
    int64_t game;
    STAILQ_ENTRY(waiting) link;
};

/* A tournament's games that await the coach, the oldest first. */
struct backlog {
    char tournament[HOST_ID_SIZE];
    int64_t count;
    STAILQ_HEAD(, waiting) games;
    TAILQ_ENTRY(backlog) link;
    RB_ENTRY(backlog) by_id;
};

static int backlog_compare(const struct backlog *a, const struct backlog *b)
{
    return strcmp(a->tournament, b->tournament);
}

TREE_FUNCTIONS(backlog_ids, backlog, by_id, backlog_compare)

/* The first games of the first backlog. They stay in it until their skills are stored. */
struct grading {
    struct job job;
    int asked;
    int64_t games[BATCH];
    int count; /* of those that still exist */
    struct game_record records[BATCH];
    double skills[BATCH];
};

static struct grader *grader_of(const struct server *server)
{
    return &tournaments_of(server)->grader;
}

/* Drops that many games from the first backlog, which then goes last. */
static void grader_pass_turn(struct grader *grader, int done)
{
    struct backlog *backlog = TAILQ_FIRST(&grader->backlogs);

    for (int i = 0; i < done; i++) {
        struct waiting *waiting = STAILQ_FIRST(&backlog->games);
        STAILQ_REMOVE_HEAD(&backlog->games, link);
        free(waiting);
        backlog->count--;
    }
    TAILQ_REMOVE(&grader->backlogs, backlog, link);
    if (STAILQ_EMPTY(&backlog->games)) {
        RB_REMOVE(backlog_ids, &grader->by_id, backlog);
        free(backlog);
    } else {
        TAILQ_INSERT_TAIL(&grader->backlogs, backlog, link);
    }
    grader->busy = false;
}

static void grading_release(struct server *server, struct job *job)
{
    if (!job->ok)
        grader_pass_turn(grader_of(server), 0);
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
            entry_count_skill(entry, record->number, grading->skills[i], record->stamp);
    }
    grader_of(server)->moved_at = server_uptime(server);
    grader_pass_turn(grader_of(server), grading->asked);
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

    return store_ungraded_games(store, grading->games, grading->asked, grading->records,
                                &grading->count);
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
    grader_pass_turn(grader_of(server), grading->asked);
    grader_wake(server);
}

void grader_wake(struct server *server)
{
    static const struct job_type type = {
        .read = grading_read, .done = grading_fetched, .release = grading_release};
    struct grader *grader = grader_of(server);
    const struct backlog *backlog = TAILQ_FIRST(&grader->backlogs);

    if (backlog == NULL || grader->busy || server->stopping)
        return;
    struct grading *grading = job_new(&type, sizeof *grading);
    for (const struct waiting *waiting = STAILQ_FIRST(&backlog->games);
         waiting != NULL && grading->asked < BATCH; waiting = STAILQ_NEXT(waiting, link))
        grading->games[grading->asked++] = waiting->game;
    grader->busy = true;
    job_submit(server, NULL, &grading->job);
}

static struct backlog *grader_backlog(struct grader *grader, const char *tournament)
{
    struct backlog key = {0};

    strlcpy(key.tournament, tournament, sizeof key.tournament);
    struct backlog *backlog = RB_FIND(backlog_ids, &grader->by_id, &key);
    if (backlog != NULL)
        return backlog;
    backlog = xmemdup(&key, sizeof key);
    RB_INSERT(backlog_ids, &grader->by_id, backlog);
    STAILQ_INIT(&backlog->games);
    TAILQ_INSERT_TAIL(&grader->backlogs, backlog, link);
    return backlog;
}

void grader_add(struct server *server, const char *tournament, int64_t game)
{
    if (TAILQ_EMPTY(&grader_of(server)->backlogs))
        grader_of(server)->moved_at = server_uptime(server);

    struct backlog *backlog = grader_backlog(grader_of(server), tournament);
    struct waiting *waiting = xmemdup(&(struct waiting){game}, sizeof *waiting);

    STAILQ_INSERT_TAIL(&backlog->games, waiting, link);
    backlog->count++;
}

int64_t grader_left(const struct server *server, const char *tournament)
{
    struct backlog key = {0};

    strlcpy(key.tournament, tournament, sizeof key.tournament);
    const struct backlog *backlog = RB_FIND(backlog_ids, &grader_of(server)->by_id, &key);
    return backlog != NULL ? backlog->count : 0;
}

int64_t grader_silence(struct server *server)
{
    return server_uptime(server) - grader_of(server)->moved_at;
}

void grader_open(struct server *server)
{
    TAILQ_INIT(&grader_of(server)->backlogs);
}

void grader_close(struct server *server)
{
    while (!TAILQ_EMPTY(&grader_of(server)->backlogs))
        grader_pass_turn(grader_of(server), 1);
}
