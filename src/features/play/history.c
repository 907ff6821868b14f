/* Finished games. */
#include "features/play/history.h"

#include "engine/job.h"
#include "features/play/queries.h"

struct recall {
    struct job job;
    struct owner owner;
    int64_t id;
    void (*then)(struct client *, const struct match *);
    struct match match;
};

static bool recall_read(struct store *store, struct job *job)
{
    struct recall *recall = (struct recall *)job;

    return store_get_game(store, recall->owner, recall->id, &recall->match);
}

static void recall_done(struct server *server, struct job *job, struct client *client)
{
    const struct recall *recall = (struct recall *)job;

    (void)server;
    if (recall->match.id == 0)
        FAIL(client, recall->id != 0 ? PROBLEM_NO_SUCH_GAME : PROBLEM_NO_FINISHED_GAME);
    else if (client != NULL && request_coach(client, recall->match.game.position.rules))
        recall->then(client, &recall->match);
}

void recall_game(struct request *request, void (*then)(struct client *, const struct match *))
{
    static const struct job_type type = {.read = recall_read, .done = recall_done};
    struct client *client = request->client;
    const struct match *last = client->seat->last;
    int64_t id = 0;

    if (request->words.count > 0 &&
        !request_number(request, request->words.word[0], 1, INT64_MAX, &id))
        return;
    if (client->seat->player != NULL) {
        struct recall *recall = job_new(&type, sizeof *recall);
        recall->owner = seat_owner(client->seat);
        recall->id = id;
        recall->then = then;
        job_submit(request->server, client, &recall->job);
    } else if (last != NULL && (id == 0 || id == last->id)) {
        if (request_coach(client, last->game.position.rules))
            then(client, last);
    } else {
        FAIL(client, id != 0 ? PROBLEM_NO_SUCH_GAME : PROBLEM_NO_FINISHED_GAME);
    }
}
