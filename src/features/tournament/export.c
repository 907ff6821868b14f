/* A tournament's games, a page at a time, for cornetctl's exports. */
#include "core/handlers.h"
#include "engine/job.h"

enum { EXPORT_PAGE = 128 };

struct games_page {
    struct job job;
    char id[TOURNAMENT_ID_SIZE];
    int64_t after;
    int count;
    struct match matches[EXPORT_PAGE];
    double skills[EXPORT_PAGE];
};

static bool games_read(struct store *store, struct job *job)
{
    struct games_page *page = (struct games_page *)job;

    return store_tournament_games(store, page->id, page->after, page->matches, page->skills,
                                  EXPORT_PAGE, &page->count);
}

static void games_done(struct server *server, struct job *job, struct client *client)
{
    const struct games_page *page = (struct games_page *)job;
    struct game_row rows[EXPORT_PAGE];
    struct reply_games reply = {
        .rows = rows, .next = page->count == EXPORT_PAGE ? page->matches[EXPORT_PAGE - 1].id : 0};

    for (int i = 0; i < page->count; i++) {
        const struct entry *entry = match_entry(&server->players, &page->matches[i]);
        if (entry != NULL)
            rows[reply.count++] =
                (struct game_row){seat_who(entry->seat), &page->matches[i], page->skills[i]};
    }
    REPLY(client, REPLY_GAMES, .games = reply);
}

void cmd_games(struct request *request)
{
    static const struct job_type type = {.read = games_read, .done = games_done};
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);
    int64_t after;

    if (tournament == NULL ||
        !request_number(request, request->words.word[1], 0, INT64_MAX, &after))
        return;
    struct games_page *page = job_new(&type, sizeof *page);
    strlcpy(page->id, tournament->record.id, sizeof page->id);
    page->after = after;
    job_submit(request->server, request->client, &page->job);
}
