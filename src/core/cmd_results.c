/* Commands that look back: the boards, and one's finished games. */
#include "core/handlers.h"
#include "engine/job.h"
#include "features/play/history.h"
#include "features/play/queries.h"

void cmd_top(struct request *request)
{
    const struct seat *seat = request->client->seat;
    struct reply_top top = {.rules = rules_at(seat->last_rules), .bots = seat->bot};

    for (int i = 0; i < request->words.count; i++) {
        const char *keyword = KEYWORD(request->words.word[i]);
        if (text_among(keyword, "total"))
            top.by = BY_TOTAL;
        else if (text_among(keyword, "best|meilleur|record"))
            top.by = BY_BEST;
        else if (text_among(keyword, "people|humains"))
            top.bots = false;
        else if (text_among(keyword, "bots|robots"))
            top.bots = true;
        else if (!request_rules(request, request->words.word[i], &top.rules))
            return;
    }
    boards_top(&request->server->boards, seat, &top);
    REPLY(request->client, REPLY_TOP, .top = &top);
}

struct history {
    struct job job;
    struct owner owner;
    int count;
    struct history_row rows[HISTORY_GAMES];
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
    REPLY(client, REPLY_HISTORY, .history = {history->count, history->rows});
}

void cmd_history(struct request *request)
{
    static const struct job_type type = {.read = history_read, .done = history_done};
    struct client *client = request->client;
    const struct match *last = client->seat->last;

    if (client->seat->player != NULL) {
        struct history *history = job_new(&type, sizeof *history);
        history->owner = seat_owner(client->seat);
        job_submit(request->server, client, &history->job);
    } else if (last != NULL) {
        const struct position *end = &last->game.position;
        struct history_row row = {last->id, end->rules, end->status, end->score, last->ranked};
        REPLY(client, REPLY_HISTORY, .history = {1, &row});
    } else {
        REPLY(client, REPLY_HISTORY, .history = {0});
    }
}

static void replay_answer(struct client *client, const struct match *match)
{
    REPLY(client, REPLY_GAME, .game = {GAME_REPLAYED, match});
}

void cmd_replay(struct request *request)
{
    recall_game(request, replay_answer);
}
