/* What goes to the coach is positions, and no deck. */

#include "features/coach/private.h"

struct hint {
    struct job job;
    int64_t game;
    struct position position;
    struct advice advice;
};

static void hint_think(struct coach *coach, struct job *job)
{
    struct hint *hint = (struct hint *)job;

    coach_advise(coach, &hint->position, &hint->advice);
}

/* The first hint of a ranked game, which then counts as it stands. Like a step, it keeps the game
 * from moving until it is stored. */
struct first_hint {
    struct job job;
    struct open_game *game; /* for the loop alone */
    struct game_record next;
    struct ranked_game ranked;
    struct advice advice;
};

static bool first_hint_write(struct store *store, struct job *job)
{
    const struct first_hint *hint = (struct first_hint *)job;

    return store_put_hint(store, &hint->next) && store_count_game(store, &hint->ranked);
}

static void first_hint_done(struct server *server, struct job *job, struct client *client)
{
    const struct first_hint *hint = (struct first_hint *)job;

    hint->game->record = hint->next;
    if (hint->game->account->player != NULL)
        top_count_game(server, hint->game->account, &hint->ranked);
    REPLY(client, hint, &hint->next.game.position, &hint->advice, true);
}

static void first_hint_release(struct server *server, struct job *job)
{
    ((struct first_hint *)job)->game->pending = false;
}

static void first_hint_submit(struct client *client, const struct advice *advice)
{
    static const struct job_type type = {
        .write = first_hint_write, .done = first_hint_done, .release = first_hint_release};
    struct open_game *game = client->account->current;
    struct first_hint hint = {{.type = &type}, game, game->record, .advice = *advice};

    hint.next.ranked = false;
    hint.next.hinted = (uint8_t)(game->record.game.move_count + 1);
    hint.ranked = record_ranked(&hint.next, server_stamp(client->server));
    game->pending = client->account->player != NULL;
    if (game->pending)
        job_submit(client->server, client, job_continue(&hint.job, &type, sizeof hint));
    else
        first_hint_done(client->server, &hint.job, client);
}

/* A ranked game counts, on disk, before the hint is shown; and not if there is no hint. */
static void hint_thought(struct server *server, struct job *job, struct client *client)
{
    const struct hint *hint = (struct hint *)job;

    if (client == NULL)
        return;
    const struct open_game *game = client->account->current;
    if (game == NULL || game->record.id != hint->game)
        FAIL(client, &problem_no_game);
    else if (!game->record.ranked)
        REPLY(client, hint, &hint->position, &hint->advice);
    else if (game->pending)
        FAIL(client, &problem_move_pending);
    else
        first_hint_submit(client, &hint->advice);
}

static const struct problem *needs_open_coach(const struct client *client,
                                              const struct command *command)
{
    const struct problem *problem = needs_game(client, command);

    return problem != NULL ? problem
                           : midend_refuses(client, account_game(client->account), DEED_STUDY);
}

static void cmd_hint(struct request *request)
{
    static const struct job_type type = {.think = hint_think, .done = hint_thought};
    struct client *client = request->client;
    const struct game_record *record = account_game(client->account);

    if (record->ranked && client->mode == MODE_TEXT && !request->confirmed) {
        client->asking = request->command;
        client_send(client, (struct reply){&reply_hint_question, &record->game.position});
        return;
    }
    struct hint *hint = job_new(&type, sizeof *hint);
    hint->game = record->id;
    hint->position = record->game.position;
    hint->job.rules = hint->position.rules;
    job_submit(request->server, client, &hint->job);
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

    if (client != NULL)
        REPLY(client, review, done->game, &done->trail, &done->review, done->whole,
              client->account->current != NULL);
}

static void review_submit(struct client *client, const struct game_record *record, bool whole)
{
    static const struct job_type type = {.think = review_think, .done = review_done};
    struct reviewing *reviewing = job_new(&type, sizeof *reviewing);

    reviewing->game = record->id;
    reviewing->whole = whole;
    game_trail(&record->game, &reviewing->trail);
    reviewing->job.rules = record->game.position.rules;
    job_submit(client->server, client, &reviewing->job);
}

static void review_in_brief(struct client *client, const struct game_record *record)
{
    review_submit(client, record, false);
}

static void review_in_full(struct client *client, const struct game_record *record)
{
    review_submit(client, record, true);
}

static void cmd_review(struct request *request)
{
    struct words *words = &request->words;
    bool whole = words->count > 0 && text_among(KEYWORD(words->word[words->count - 1]), "all|tout");

    words->count -= whole;
    if (words->count > 1)
        request_misused(request);
    else
        history_recall(request, DEED_STUDY, whole ? review_in_full : review_in_brief);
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
    client_send(client, (struct reply){&reply_par, &((struct par *)job)->reply});
}

/* It tells nothing about any position, so no host closes it. */
static void cmd_par(struct request *request)
{
    static const struct job_type type = {.think = par_think, .done = par_done};
    struct rules rules;

    if (!request_rules(request, request->words.word[0], &rules))
        return;
    struct par *par = job_new(&type, sizeof *par);

    par->job.rules = par->reply.rules = rules;
    job_submit(request->server, request->client, &par->job);
}

static void coach_open(struct server *server)
{
    static const struct command commands[] = {
        {{"hint", "indice", MAJOR, "hint", "indice", "the best move", "le meilleur coup",
          "At its first hint, a ranked game counts as it stands, as if you resigned there. Hints are free after \"play GAME practice=on\".",
          "Au premier indice, une partie classée compte telle quelle, comme si vous abandonniez. Les indices sont libres après « jouer JEU practice=on »."},
         cmd_hint,
         FOR_PLAYERS,
         .obstacle = needs_open_coach},
        {{"review", "bilan", MAJOR, "review [ID]", "bilan [NUMÉRO]",
          "a finished game against the best moves", "une partie terminée, face aux meilleurs coups",
          "Each move's loss is the points that it gives away on average. Skill is what perfect play averages, less your losses, and luck is the rest of your score. Add \"all\" to see every move of a long game.",
          "La perte d'un coup, ce sont les points qu'il cède en moyenne. Le talent est la moyenne du jeu parfait moins vos pertes ; la chance est le reste du score. Ajoutez « tout » pour voir tous les coups d'une longue partie."},
         cmd_review,
         FOR_PLAYERS,
         0,
         2},
        {{"par", "moyenne", MINOR, "par GAME", "moyenne JEU",
          "the score that perfect play averages", "le score moyen du jeu parfait"},
         cmd_par,
         FOR_PLAYERS,
         1,
         1},
        {{NULL}},
    };

    commands_add(server, SECTION_GAMES, commands);
    boards_of(server)->wake_grader = grading_wake;
}

const struct feature coach_feature = {
    .state_size = sizeof(struct grading),
    .open = coach_open,
    .load = grading_load,
    .tick = grading_wake,
};
