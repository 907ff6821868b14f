/* hint, review and par. Their jobs carry positions, and no deck. */
#include "core/handlers.h"
#include "engine/job.h"
#include "features/play/history.h"
#include "features/play/queries.h"
#include "games/coach.h"

struct hint {
    struct job job;
    int64_t game;
    struct owner owner;
    struct position position;
    struct advice advice;
};

static void hint_think(struct coach *coach, struct job *job)
{
    struct hint *hint = (struct hint *)job;

    coach_advise(coach, &hint->position, &hint->advice);
}

static bool hint_write(struct store *store, struct job *job)
{
    return store_unrank_game(store, ((struct hint *)job)->game);
}

static void hint_give(struct server *server, struct job *job, struct client *client)
{
    const struct hint *hint = (struct hint *)job;
    struct seat *seat = client != NULL ? client->seat : players_seat(&server->players, hint->owner);
    bool unranks = seat->match != NULL && seat->match->id == hint->game && seat->match->ranked;

    if (unranks)
        seat->match->ranked = false;
    REPLY(client, REPLY_HINT, .hint = {&hint->position, &hint->advice, unranks});
}

/* The game leaves the boards, on disk, before the hint is shown; and not if there is no hint. */
static void hint_thought(struct server *server, struct job *job, struct client *client)
{
    static const struct job_type type = {.write = hint_write, .done = hint_give};

    if (client == NULL)
        return;
    const struct match *match = client->seat->match;
    if (client->seat->player != NULL && match != NULL && match->ranked)
        job_submit(server, client, job_continue(job, &type, sizeof(struct hint)));
    else
        hint_give(server, job, client);
}

/* The coach opens again to others when a tournament lies idle, but never to its own games. */
static bool hint_allowed(struct client *client, const struct match *match)
{
    const struct tournament *tournament =
        tournaments_find(&client->server->tournaments, match->tournament);
    struct rules rules = match->game.position.rules;

    if (tournament == NULL || tournament->record.coach)
        return request_coach(client, rules);
    FAIL(client, PROBLEM_COACH_CLOSED, .rules = rules);
    return false;
}

void cmd_hint(struct request *request)
{
    static const struct job_type type = {.think = hint_think, .done = hint_thought};
    const struct match *match = request->client->seat->match;
    if (!hint_allowed(request->client, match))
        return;
    struct hint *hint = job_new(&type, sizeof *hint);

    hint->game = match->id;
    hint->owner = match->owner;
    hint->position = match->game.position;
    job_submit_to_coach(request->server, request->client, &hint->job, hint->position.rules);
}

struct reviewing {
    struct job job;
    int64_t game;
    bool whole;
    struct trail trail;
    struct review review;
};

static void review_think(struct coach *coach, struct job *job)
{
    struct reviewing *reviewing = (struct reviewing *)job;

    coach_review(coach, &reviewing->trail, &reviewing->review);
}

static void review_done(struct server *server, struct job *job, struct client *client)
{
    const struct reviewing *done = (struct reviewing *)job;

    (void)server;
    REPLY(client, REPLY_REVIEW, .review = {done->game, &done->trail, &done->review, done->whole});
}

static void review_submit(struct client *client, const struct match *match, bool whole)
{
    static const struct job_type type = {.think = review_think, .done = review_done};
    struct reviewing *reviewing = job_new(&type, sizeof *reviewing);

    reviewing->game = match->id;
    reviewing->whole = whole;
    game_trail(&match->game, &reviewing->trail);
    job_submit_to_coach(client->server, client, &reviewing->job, match->game.position.rules);
}

static void review_in_brief(struct client *client, const struct match *match)
{
    review_submit(client, match, false);
}

static void review_in_full(struct client *client, const struct match *match)
{
    review_submit(client, match, true);
}

void cmd_review(struct request *request)
{
    struct words *words = &request->words;
    bool whole = words->count > 0 && text_among(KEYWORD(words->word[words->count - 1]), "all|tout");

    words->count -= whole;
    if (words->count > 1)
        request_misused(request);
    else
        recall_game(request, whole ? review_in_full : review_in_brief);
}

struct par {
    struct job job;
    struct reply_par reply;
};

static void par_think(struct coach *coach, struct job *job)
{
    struct reply_par *reply = &((struct par *)job)->reply;

    reply->optimal = coach_is_exact(reply->rules);
    reply->expected = coach_par(coach, reply->rules);
}

static void par_done(struct server *server, struct job *job, struct client *client)
{
    (void)server;
    REPLY(client, REPLY_PAR, .par = ((struct par *)job)->reply);
}

/* It tells nothing about any position, so a tournament does not close it. */
void cmd_par(struct request *request)
{
    static const struct job_type type = {.think = par_think, .done = par_done};
    struct rules rules;

    if (!request_rules(request, request->words.word[0], &rules))
        return;
    struct par *par = job_new(&type, sizeof *par);

    par->reply.rules = rules;
    job_submit_to_coach(request->server, request->client, &par->job, rules);
}
