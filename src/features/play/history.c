/* `history` and `replay`. */
#include "features/play/private.h"

struct reply_history {
    int count;
    const struct game_record *rows;
    bool more;  /* there are older ones */
    bool later; /* and newer ones */
};

static void history_row_text(struct page *page, const struct game_record *row)
{
    const struct position *end = &row->game.position;

    page_right(page, 8, "%" PRId64, row->id);
    PUT(page, "  %s  %s", DATE_AS(row->ended_at, "%F"), RULES_ID(end->rules));
    page_tab(page, 40);
    PUT(page, "%s", game_status_text(page, end));
    page_right(page, 57, "%d", end->score);
    PUT(page, " point%s", page_s(page, end->score));
    page_tab(page, 66);
    if (row->at_table)
        PUT(page, "table %s", row->host);
    else if (row->day != 0)
        SAY(page, "daily game", "du jour");
    else if (row->hinted > 0)
        SAY(page, "counts as %d", "compte %d", record_ranked(row, 0).score);
    else if (!midend_say(page, IN_HISTORY, row) && !row->ranked)
        SAY(page, "not ranked", "non classée");
    PUT(page, "\n");
}

static void history_text(struct page *page, const void *facts)
{
    const struct reply_history *history = facts;

    if (history->count == 0 && history->later) {
        SAY(page, "You have no older game.\n", "Vous n'avez pas de partie plus ancienne.\n");
        return;
    }
    if (history->count == 0) {
        SAY(page, "You have no finished game yet. Type \"play\" to start one.\n",
            "Vous n'avez encore terminé aucune partie. Tapez « jouer » pour en commencer une.\n");
        return;
    }
    SAY(page, "    Game  Date (%s)", "  Partie  Date (%s)", DATE_ZONE(history->rows->ended_at));
    page_tab(page, 22);
    SAY(page, "Rules             Result\n", "Jeu               Résultat\n");
    for (int i = 0; i < history->count; i++)
        history_row_text(page, &history->rows[i]);
    if (history->more)
        SAY(page,
            "Type \"replay %" PRId64 "\" to see a game again, or \"history before=%" PRId64 "\".\n",
            "Tapez « revoir %" PRId64 " » pour en revoir une, ou « historique before=%" PRId64
            " ».\n",
            history->rows[0].id, history->rows[history->count - 1].id);
    else
        SAY(page, "Type \"replay %" PRId64 "\" to see a game again.\n",
            "Tapez « revoir %" PRId64 " » pour revoir une partie.\n", history->rows[0].id);
}

void history_rows_json(struct buf *out, const struct client *reader, const struct game_record *rows,
                       int count)
{
    buf_putc(out, '[');
    for (const struct game_record *row = rows; row - rows < count; row++) {
        const struct position *end = &row->game.position;
        buf_putc(out, '{');
        JSON_INT(out, "id", row->id);
        JSON_STRING(out, "rules", RULES_ID(end->rules));
        game_status_json(out, end);
        JSON_INT(out, "score", end->score);
        game_ranked_json(out, row);
        JSON_INT(out, "ended_at", row->ended_at / SECOND);
        JSON_STRING(out, "tournament", record_tournament(row));
        JSON_STRING(out, "table", record_table(row));
        midend_json(out, reader, HISTORY_FIELDS, row);
        if (!reader->admin)
            JSON_BOOL(out, "reviewable", midend_refuses(reader, row, DEED_STUDY) == NULL);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void history_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_history *history = facts;

    JSON_KEY(out, "rows");
    history_rows_json(out, reader->client, history->rows, history->count);
    JSON_BOOL(out, "more", history->more);
}

static const struct reply_kind reply_history = {"history", history_text, history_json};

struct history {
    struct job job;
    struct owner owner;
    int64_t before; /* a game's id, or 0 */
    int count;      /* -1 if the owner finished no such game */
    struct game_record rows[HISTORY_GAMES + 1];
};

static bool history_read(struct store *store, struct job *job)
{
    struct history *history = (struct history *)job;
    struct game_record mark = {.stamp = INT64_MAX};

    history->count = -1;
    if (history->before != 0 && !store_get_game(store, history->owner, history->before, &mark))
        return false;
    return mark.id != history->before ||
           store_history(store, history->owner, mark.stamp, history->rows, &history->count);
}

static void history_done(struct server *server, struct job *job, struct client *client)
{
    const struct history *history = (struct history *)job;

    if (history->count < 0)
        FAIL(client, &problem_no_such_game);
    else
        REPLY(client, history, MIN(history->count, HISTORY_GAMES), history->rows,
              history->count > HISTORY_GAMES, history->before != 0);
}

static void cmd_history(struct request *request)
{
    static const struct job_type type = {.read = history_read, .done = history_done};
    const struct account *account = request->client->account;
    const char *word = request_option(request, "before", NULL);
    int64_t before = 0;

    if (word != NULL && !request_number(request, word, 1, INT64_MAX, &before))
        return;
    if (account->player != NULL) {
        struct history *history = job_new(&type, sizeof *history);
        history->owner = account_owner(account);
        history->before = before;
        job_submit(request->server, request->client, &history->job);
    } else if (before != 0 && (account->last == NULL || account->last->id != before)) {
        FAIL(request->client, &problem_no_such_game);
    } else {
        REPLY(request->client, history, before == 0 && account->last != NULL, account->last,
              .later = before != 0);
    }
}

struct recall {
    struct job job;
    struct owner owner;
    int64_t id;
    enum deed deed;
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
        problem = midend_refuses(client, &recall->record, recall->deed);
    if (problem != NULL)
        FAIL(client, problem);
    else
        recall->then(client, &recall->record);
}

static void recall_done(struct server *server, struct job *job, struct client *client)
{
    if (client != NULL)
        recall_answer(client, (struct recall *)job);
}

void history_recall(struct request *request, enum deed deed,
                    void (*then)(struct client *, const struct game_record *))
{
    static const struct job_type type = {.read = recall_read, .done = recall_done};
    const struct account *account = request->client->account;
    struct recall recall = {{.type = &type}, account_owner(account), .deed = deed, .then = then};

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
    history_recall(request, DEED_REPLAY, replay_answer);
}

const struct command history_commands[] = {
    {{"history", "historique", MINOR, "history", "historique", "your last finished games",
      "vos dernières parties terminées", "With before=ID, those that ended before that game.",
      "Avec before=NUMÉRO, celles qui ont précédé cette partie."},
     cmd_history,
     FOR_PLAYERS,
     .options = "before"},
    {{"replay", "revoir", MINOR, "replay [ID]", "revoir [NUMÉRO]",
      "one of your finished games, move by move", "une de vos parties terminées, coup par coup"},
     cmd_replay,
     FOR_PLAYERS,
     0,
     1},
    {{NULL}},
};
