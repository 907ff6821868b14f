/* The admin's commands that go through a tournament's games, a page at a time. */
#include "coach/coach.h"
#include "core/handlers.h"
#include "core/job.h"

enum { DEBRIEF_PAGE = 8, EXPORT_PAGE = 128 };

/* Enough to know a class, and few enough to answer within seconds. The second is for estimates. */
enum { DEBRIEF_GAMES_MAX = 1000, DEBRIEF_ESTIMATES_MAX = 120 };

struct debriefing {
    struct job job;
    struct tournament_record record;
    int64_t after;
    int count;
    struct match matches[DEBRIEF_PAGE];
    struct debrief debrief;
};

static const struct job_type debrief_reading;

/* NULL for a player who was removed or forgotten. */
static const struct entry *match_entry(struct server *server, const struct match *match)
{
    const struct seat *seat = players_seat(&server->players, match->owner);
    const struct entry *entry = seat != NULL ? seat_entry_in(seat, match->tournament) : NULL;

    return entry != NULL && !entry->record.removed ? entry : NULL;
}

static void debrief_think(struct coach *coach, struct job *job)
{
    struct debriefing *debriefing = (struct debriefing *)job;
    struct trail trail;
    struct review review;

    for (int i = 0; i < debriefing->count; i++) {
        game_trail(&debriefing->matches[i].game, &trail);
        coach_review(coach, &trail, &review);
        debrief_add(&debriefing->debrief, &trail, &review);
    }
}

static void debrief_thought(struct server *server, struct job *job, struct client *client)
{
    if (client != NULL)
        job_submit(server, client, job_continue(job, &debrief_reading, sizeof(struct debriefing)));
}

static bool debrief_read(struct store *store, struct job *job)
{
    struct debriefing *debriefing = (struct debriefing *)job;

    return store_tournament_games(store, debriefing->record.id, debriefing->after,
                                  debriefing->matches, NULL, DEBRIEF_PAGE, &debriefing->count);
}

static void debrief_fetched(struct server *server, struct job *job, struct client *client)
{
    static const struct job_type type = {.think = debrief_think, .done = debrief_thought};
    struct debriefing *debriefing = (struct debriefing *)job;
    struct rules rules = debriefing->record.rules;
    bool exact = coach_is_exact(rules);
    int kept = 0;

    if (debriefing->count == 0 ||
        debriefing->debrief.games >= (exact ? DEBRIEF_GAMES_MAX : DEBRIEF_ESTIMATES_MAX)) {
        debrief_sort(&debriefing->debrief);
        REPLY(client, REPLY_DEBRIEF, .debrief = {&debriefing->record, &debriefing->debrief, exact});
        return;
    }
    debriefing->after = debriefing->matches[debriefing->count - 1].id;
    for (int i = 0; i < debriefing->count; i++)
        if (match_entry(server, &debriefing->matches[i]) != NULL)
            debriefing->matches[kept++] = debriefing->matches[i];
    debriefing->count = kept;
    job_submit_to_coach(server, client, job_continue(job, &type, sizeof *debriefing), rules);
}

static const struct job_type debrief_reading = {.read = debrief_read, .done = debrief_fetched};

void cmd_tournament_debrief(struct request *request)
{
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);

    if (tournament == NULL)
        return;
    struct debriefing *debriefing = job_new(&debrief_reading, sizeof *debriefing);
    debriefing->record = tournament->record;
    job_submit(request->server, request->client, &debriefing->job);
}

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
        const struct entry *entry = match_entry(server, &page->matches[i]);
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
