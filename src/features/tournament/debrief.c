/* The debrief: what a class got wrong. Its games go from the disk to the coach, a page at a time.
 */
#include "features/tournament/private.h"

struct reply_debrief {
    const char *id; /* of the tournament */
    const struct debrief *debrief;
    bool optimal;
};

/* A screen of 24 lines also holds the command, and the next prompt. */
enum { HABITS_SHOWN = 3, LINES_MAX = 22 };

static void debrief_mistake(struct page *page, const struct mistake *mistake)
{
    const struct family_lessons *lessons = lessons_of(mistake->position.rules);

    PUT(page, "  - ");
    lesson_situation(page, &mistake->position);
    if (lessons->details != NULL)
        lessons->details(page, &mistake->position);
    SAY(page, "\n    played: ", "\n    joué : ");
    lesson_deed(page, &mistake->position, mistake->verdict.played);
    SAY(page, "; better: ", " ; mieux : ");
    lesson_deed(page, &mistake->position, mistake->verdict.best);
    PUT(page, " (+%s)\n", NUMBER(page, mistake->verdict.loss, 2));
}

/* Takes back what was put after `length`, if the page no longer fits once wrapped. */
static bool debrief_keep(struct page *page, size_t length)
{
    struct page copy = {.reader = page->reader, .lang = page->lang};
    struct buf wrapped = {0};
    int lines = 0;

    buf_add(&copy.text, page->text.data, page->text.length);
    page_finish(&copy, &wrapped, "\n");
    for (size_t i = 0; i < wrapped.length; i++)
        lines += wrapped.data[i] == '\n';
    buf_free(&wrapped);
    if (lines > LINES_MAX)
        page_cut(page, length);
    return lines <= LINES_MAX;
}

/* Returns how many it showed. */
static int debrief_habits(struct page *page, const struct debrief *debrief)
{
    int shown = 0;

    page_styled(page, STRONG,
                TR(page, "\nThe most common mistakes", "\nLes erreurs les plus fréquentes"));
    PUT(page, "\n");
    for (; shown < HABITS_SHOWN && debrief->habits[shown].count > 0; shown++) {
        const struct habit *habit = &debrief->habits[shown];
        size_t length = page->text.length;
        SAY(page, "%s: %d time%s, costing %s on average\n",
            "%s : %d fois%s, pour une perte moyenne de %s\n", habit_name(habit, page->lang),
            habit->count, TR(page, page_s(page, habit->count), ""),
            NUMBER(page, habit->loss / habit->count, 2));
        debrief_mistake(page, &habit->worst);
        if (!debrief_keep(page, length))
            break;
    }
    return shown;
}

/* As many as fit, apart from those that were the examples of the first `habits`. */
static void debrief_costliest(struct page *page, const struct debrief *debrief, int habits)
{
    bool headed = false;

    for (int i = 0; i < DEBRIEF_COSTLIEST && debrief->costliest[i].verdict.loss > 0; i++) {
        size_t length = page->text.length;
        bool seen = false;
        for (int j = 0; j < habits; j++)
            seen |= debrief->habits[j].worst.verdict.loss == debrief->costliest[i].verdict.loss;
        if (seen)
            continue;
        if (!headed) {
            page_styled(page, STRONG,
                        TR(page, "\nThe costliest of the rest", "\nLes plus coûteuses des autres"));
            PUT(page, "\n");
        }
        headed = true;
        debrief_mistake(page, &debrief->costliest[i]);
        if (!debrief_keep(page, length))
            return;
    }
}

static void debrief_text(struct page *page, const void *facts)
{
    const struct reply_debrief *reply = facts;
    const struct debrief *debrief = reply->debrief;

    SAY(page, "Tournament %s: %d decision%s in %d game%s%s.\n",
        "Tournoi %s : %d décision%s en %d partie%s%s.\n", reply->id, debrief->moves,
        page_s(page, debrief->moves), debrief->games, page_s(page, debrief->games),
        reply->optimal ? "" : TR(page, ", by estimate", ", par estimation"));
    if (debrief->habits[0].count == 0) {
        SAY(page, "There is no mistake to report.\n", "Il n'y a aucune erreur à signaler.\n");
        return;
    }
    debrief_costliest(page, debrief, debrief_habits(page, debrief));
}

static void debrief_mistake_json(struct buf *out, const struct mistake *mistake)
{
    struct rules rules = mistake->position.rules;

    buf_putc(out, '{');
    family_of(rules)->screens->json(out, &mistake->position);
    JSON_STRING(out, "played", MOVE_COMMAND(rules, mistake->verdict.played));
    JSON_STRING(out, "best", MOVE_COMMAND(rules, mistake->verdict.best));
    JSON_REAL(out, "loss", mistake->verdict.loss);
    writer_close(out, '}');
}

static void debrief_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_debrief *reply = facts;
    const struct debrief *debrief = reply->debrief;

    JSON_STRING(out, "id", reply->id);
    JSON_BOOL(out, "optimal", reply->optimal);
    JSON_INT(out, "games", debrief->games);
    JSON_INT(out, "moves", debrief->moves);
    JSON_ARRAY(out, "common");
    for (int i = 0; i < MISTAKE_KINDS && debrief->habits[i].count > 0; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "mistake", habit_name(&debrief->habits[i], reader->prefs.lang));
        JSON_INT(out, "count", debrief->habits[i].count);
        JSON_REAL(out, "loss", debrief->habits[i].loss);
        JSON_KEY(out, "example");
        debrief_mistake_json(out, &debrief->habits[i].worst);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    JSON_ARRAY(out, "costliest");
    for (int i = 0; i < DEBRIEF_COSTLIEST && debrief->costliest[i].verdict.loss > 0; i++)
        debrief_mistake_json(out, &debrief->costliest[i]);
    writer_close(out, ']');
}

static const struct reply_kind reply_debrief = {"debrief", debrief_text, debrief_json};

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
    size_t struck_count;
    uint32_t struck[]; /* the players who were removed */
};

static void debrief_think(struct coach *coach, struct job *job)
{
    struct debriefing *debriefing = (struct debriefing *)job;
    struct trail trail;
    struct review review;

    for (int i = 0; i < debriefing->count; i++) {
        size_t struck = 0;
        while (struck < debriefing->struck_count &&
               debriefing->struck[struck] != debriefing->records[i].owner.player)
            struck++;
        if (struck < debriefing->struck_count)
            continue;
        game_trail(&debriefing->records[i].game, &trail);
        coach_review(coach, &trail, &review);
        debrief_add(&debriefing->debrief, &trail, &review);
    }
}

static bool debrief_read(struct store *store, struct job *job)
{
    struct debriefing *debriefing = (struct debriefing *)job;

    return store_tournament_games(store, debriefing->record.id, debriefing->after,
                                  debriefing->records, NULL, DEBRIEF_PAGE, &debriefing->count);
}

static void debrief_done(struct server *server, struct job *job, struct client *client)
{
    struct debriefing *debriefing = (struct debriefing *)job;
    bool exact = coach_is_exact(job->rules);

    if (debriefing->count == 0 ||
        debriefing->debrief.games >= (exact ? DEBRIEF_GAMES_MAX : DEBRIEF_ESTIMATES_MAX)) {
        debrief_sort(&debriefing->debrief);
        REPLY(client, debrief, debriefing->record.id, &debriefing->debrief, exact);
    } else if (client != NULL) {
        debriefing->after = debriefing->records[debriefing->count - 1].id;
        job_submit(server, client,
                   job_continue(job, job->type,
                                sizeof *debriefing + debriefing->struck_count * sizeof(uint32_t)));
    }
}

static void cmd_tournament_debrief(struct request *request)
{
    static const struct job_type type = {debrief_read, debrief_think, .done = debrief_done};
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);
    const struct entry *entry;

    if (tournament == NULL)
        return;
    struct debriefing *debriefing =
        job_new(&type, sizeof *debriefing + (size_t)tournament->size * sizeof(uint32_t));
    TAILQ_FOREACH (entry, &tournament->entries, in_tournament)
        if (entry->record.removed)
            debriefing->struck[debriefing->struck_count++] = entry->record.player;
    debriefing->record = tournament->record;
    debriefing->job.rules = tournament->record.rules;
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
