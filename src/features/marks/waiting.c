/* Tournaments take turns at the coach, so any grade is progress, even another's. */
#include "features/marks/waiting.h"

#include "base/clock.h"
#include "features/class/class.h"
#include "features/tournament/grader.h"
#include "features/tournament/tournament.h"

static void waiting_json(struct buf *out, const struct reader *reader, const void *facts)
{
    JSON_INT(out, "left", *(const int64_t *)facts);
    JSON_BOOL(out, "stalled", grader_silence(reader->client->server) > MINUTE);
}

static void waiting_reply(struct client *client, int64_t left)
{
    static const struct reply_kind kind = {"grading", .json = waiting_json};

    client_send(client, (struct reply){&kind, &left});
}

static int64_t waiting_in_class(const struct server *server, const struct class *class)
{
    const struct tournament *tournament;
    int64_t left = 0;

    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link)
        if (tournament->record.state == TOURNAMENT_ENDED &&
            text_same(tournament->record.class, class->name))
            left += grader_left(server, tournament->record.id);
    return left;
}

static void cmd_grading(struct request *request)
{
    const char *name = request->words.word[1];

    if (strcmp(request->words.word[0], "class") == 0) {
        const struct class *class = request_class(request, name);
        if (class != NULL)
            waiting_reply(request->client, waiting_in_class(request->server, class));
        return;
    }
    const struct tournament *tournament = request_tournament(request, name);
    if (tournament != NULL)
        waiting_reply(request->client, grader_left(request->server, tournament->record.id));
}

const struct command waiting_commands[] = {
    {{".grading"}, cmd_grading, FOR_ADMIN, 2, 2},
    {{NULL}},
};
