/* A tournament's games go from the disk to the coach, a page at a time. */
#include "features/marks/debrief.h"

#include "engine/job.h"
#include "features/marks/mistakes.h"
#include "features/tournament/queries.h"
#include "features/tournament/tournament.h"

enum { DEBRIEF_PAGE = 8 };

/* Enough to know a class, and few enough to answer within seconds. The second is for estimates. */
enum { DEBRIEF_GAMES_MAX = 1000, DEBRIEF_ESTIMATES_MAX = 120 };

struct debriefing {
    struct job job;
    struct tournament_record record;
    int64_t after;
    int count;
    struct game_record records[DEBRIEF_PAGE];
    struct debrief debrief;
};

static const struct job_type debrief_reading;

static void debrief_think(struct coach *coach, struct job *job)
{
    struct debriefing *debriefing = (struct debriefing *)job;
    struct trail trail;
    struct review review;

    for (int i = 0; i < debriefing->count; i++) {
        game_trail(&debriefing->records[i].game, &trail);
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
                                  debriefing->records, NULL, DEBRIEF_PAGE, &debriefing->count);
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
        REPLY(client, debrief, debriefing->record.id, &debriefing->debrief, exact);
        return;
    }
    debriefing->after = debriefing->records[debriefing->count - 1].id;
    for (int i = 0; i < debriefing->count; i++)
        if (game_entry(players_of(server), &debriefing->records[i]) != NULL)
            debriefing->records[kept++] = debriefing->records[i];
    debriefing->count = kept;
    job_submit_to_coach(server, client, job_continue(job, &type, sizeof *debriefing), rules);
}

static const struct job_type debrief_reading = {.read = debrief_read, .done = debrief_fetched};

static void cmd_tournament_debrief(struct request *request)
{
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);

    if (tournament == NULL)
        return;
    struct debriefing *debriefing = job_new(&debrief_reading, sizeof *debriefing);
    debriefing->record = tournament->record;
    job_submit(request->server, request->client, &debriefing->job);
}

const struct command debrief_commands[] = {
    {{"tournament debrief", NULL, MEMBER, "tournament debrief ID", NULL,
      "the common and costly mistakes", "les erreurs fréquentes et coûteuses"},
     cmd_tournament_debrief,
     FOR_ADMIN,
     1,
     1},
    {{NULL}},
};
