/* `history` and `replay`. */
#include "features/play/history.h"

#include <inttypes.h>

#include "engine/job.h"
#include "engine/request.h"
#include "features/play/host.h"
#include "features/play/problems.h"
#include "features/play/queries.h"
#include "features/play/reply.h"

struct reply_history {
    int count;
    const struct game_record *rows;
};

static void history_text(struct page *page, const void *facts)
{
    const struct reply_history *history = facts;

    if (history->count == 0) {
        SAY(page, "You have no finished game yet. Type \"play\" to start one.\n",
            "Vous n'avez encore terminé aucune partie. Tapez « jouer » pour en commencer une.\n");
        return;
    }
    SAY(page, "    Game  Rules              Result\n", "  Partie  Jeu                Résultat\n");
    for (int i = 0; i < history->count; i++) {
        const struct position *end = &history->rows[i].game.position;
        page_right(page, 8, "%" PRId64, history->rows[i].id);
        PUT(page, "  %s", RULES_ID(end->rules));
        page_tab(page, 29);
        PUT(page, "%s", game_status_text(page, end));
        page_right(page, 45, "%d", end->score);
        PUT(page, " point%s", page_s(page, end->score));
        page_tab(page, 55);
        PUT(page, "%s\n", history->rows[i].ranked ? "" : TR(page, "not ranked", "non classée"));
    }
    SAY(page, "Type \"replay %" PRId64 "\" to see a game again.\n",
        "Tapez « revoir %" PRId64 " » pour revoir une partie.\n", history->rows[0].id);
}

static void history_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_history *history = facts;

    (void)reader;
    JSON_ARRAY(out, "rows");
    for (int i = 0; i < history->count; i++) {
        const struct position *end = &history->rows[i].game.position;
        buf_putc(out, '{');
        JSON_INT(out, "id", history->rows[i].id);
        JSON_STRING(out, "rules", RULES_ID(end->rules));
        game_status_json(out, end);
        JSON_INT(out, "score", end->score);
        JSON_BOOL(out, "ranked", history->rows[i].ranked);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static const struct reply_kind reply_history = {"history", history_text, history_json};

struct history {
    struct job job;
    struct owner owner;
    int count;
    struct game_record rows[HISTORY_GAMES];
};

static bool history_read(struct store *store, struct job *job)
{
    struct history *history = (struct history *)job;

    return store_history(store, history->owner, history->rows, &history->count);
}

static void history_done(struct server *server, struct job *job, struct client *client)
{
    const struct history *history = (struct history *)job;

    (void)server;
    REPLY(client, history, history->count, history->rows);
}

static void cmd_history(struct request *request)
{
    static const struct job_type type = {.read = history_read, .done = history_done};
    const struct account *account = request->client->account;

    if (account->player == NULL) {
        REPLY(request->client, history, account->last != NULL, account->last);
        return;
    }
    struct history *history = job_new(&type, sizeof *history);
    history->owner = account_owner(account);
    job_submit(request->server, request->client, &history->job);
}

struct recall {
    struct job job;
    struct owner owner;
    int64_t id;
    void (*then)(struct client *, const struct game_record *);
    struct game_record record;
};

static bool recall_read(struct store *store, struct job *job)
{
    struct recall *recall = (struct recall *)job;

    return store_get_game(store, recall->owner, recall->id, &recall->record);
}

static void recall_answer(struct client *client, const struct recall *recall)
{
    const struct problem *problem =
        recall->id != 0 ? &problem_no_such_game : &problem_no_finished_game;

    if (recall->record.id != 0)
        problem = hosts_bar_study(client, &recall->record);
    if (problem != NULL)
        FAIL(client, problem);
    else
        recall->then(client, &recall->record);
}

static void recall_done(struct server *server, struct job *job, struct client *client)
{
    (void)server;
    if (client != NULL)
        recall_answer(client, (struct recall *)job);
}

void history_recall(struct request *request,
                    void (*then)(struct client *, const struct game_record *))
{
    static const struct job_type type = {.read = recall_read, .done = recall_done};
    const struct account *account = request->client->account;
    struct recall recall = {{.type = &type}, account_owner(account), .then = then};

    if (request->words.count > 0 &&
        !request_number(request, request->words.word[0], 1, INT64_MAX, &recall.id))
        return;
    if (account->player != NULL) {
        job_submit(request->server, request->client,
                   job_continue(&recall.job, &type, sizeof recall));
        return;
    }
    if (account->last != NULL && (recall.id == 0 || recall.id == account->last->id))
        recall.record = *account->last;
    recall_answer(request->client, &recall);
}

static void replay_answer(struct client *client, const struct game_record *record)
{
    REPLY(client, game, GAME_REPLAYED, record);
}

static void cmd_replay(struct request *request)
{
    history_recall(request, replay_answer);
}

const struct command history_commands[] = {
    {{"history", "historique", MINOR, "history", "historique", "your last finished games",
      "vos dernières parties terminées"},
     cmd_history,
     FOR_PLAYERS},
    {{"replay", "revoir", MINOR, "replay [ID]", "revoir [NUMÉRO]",
      "one of your finished games, move by move", "une de vos parties terminées, coup par coup"},
     cmd_replay,
     FOR_PLAYERS,
     0,
     1},
    {{NULL}},
};
