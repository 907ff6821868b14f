/* Their jobs carry positions, and no deck. */
#include "features/coach/commands.h"

#include "engine/job.h"
#include "engine/request.h"
#include "features/coach/replies.h"
#include "features/play/history.h"
#include "features/play/host.h"
#include "features/play/moves.h"
#include "features/play/queries.h"
#include "games/coach.h"

struct hint {
    struct job job;
    struct account *account; /* for the loop alone */
    int64_t game;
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
    struct open_game *game = account_game_by_id(hint->account, hint->game);
    bool unranks = game != NULL && game->record.ranked;

    (void)server;
    if (unranks)
        game->record.ranked = false;
    REPLY(client, hint, &hint->position, &hint->advice, unranks);
}

/* The game leaves the boards, on disk, before the hint is shown; and not if there is no hint. */
static void hint_thought(struct server *server, struct job *job, struct client *client)
{
    static const struct job_type type = {.write = hint_write, .done = hint_give};

    if (client == NULL)
        return;
    const struct open_game *game = account_game_by_id(client->account, ((struct hint *)job)->game);
    if (client->account->player != NULL && game != NULL && game->record.ranked)
        job_submit(server, client, job_continue(job, &type, sizeof(struct hint)));
    else
        hint_give(server, job, client);
}

static const struct problem *needs_open_coach(const struct client *client,
                                              const struct command *command)
{
    const struct problem *problem = needs_game(client, command);

    return problem != NULL ? problem : hosts_bar_study(client, account_game(client->account));
}

static void cmd_hint(struct request *request)
{
    static const struct job_type type = {.think = hint_think, .done = hint_thought};
    struct client *client = request->client;
    const struct game_record *record = account_game(client->account);
    struct hint *hint = job_new(&type, sizeof *hint);

    hint->account = client->account;
    hint->game = record->id;
    hint->position = record->game.position;
    job_submit_to_coach(request->server, client, &hint->job, hint->position.rules);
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
    job_submit_to_coach(client->server, client, &reviewing->job, record->game.position.rules);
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
        history_recall(request, whole ? review_in_full : review_in_brief);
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

    par->reply.rules = rules;
    job_submit_to_coach(request->server, request->client, &par->job, rules);
}

static void coach_open(struct server *server)
{
    static const struct command commands[] = {
        {{"hint", "indice", MAJOR, "hint", "indice", "the best move; the game is then not ranked",
          "le meilleur coup ; la partie n'est plus classée"},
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
}

const struct feature coach_feature = {.open = coach_open};
