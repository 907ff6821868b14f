/* What a mark rests on: an entrant's games for the teacher, and a student's own marks. */
#include "features/coach/coach.h"
#include "features/tournament/private.h"

enum { GAMES_A_PAGE = 50, RESULTS_MAX = 2000, IDS_SHOWN = 10 };

/* The sum that gives its mark. */
static void attempt_text(struct page *page, const struct entry *entry, const struct totals *totals,
                         bool counts)
{
    const struct tournament_record *record = &entry->tournament->record;
    double mark = attempt_mark(entry, totals);

    SAY(page, "  %s, attempt %d: ", "  %s, essai %d : ", record->id, totals->attempt);
    if (isnan(mark) || record->par == 0)
        SAY(page, "%d point%s", "%d point%s", totals->score, page_s(page, totals->score));
    else
        SAY(page, "20 x skill %s / (%d x %s) = %s", "20 x talent %s / (%d x %s) = %s",
            NUMBER(page, (double)totals->skill / SKILL_UNITS, 2), record->games,
            NUMBER(page, record->par, 2), NUMBER(page, mark, 2));
    PUT(page, "%s\n", counts ? TR(page, "  < counts", "  < compte") : "");
}

/* Leaves the object open. */
static void attempt_json(struct buf *out, const struct entry *entry, const struct totals *totals,
                         bool counts)
{
    const struct tournament_record *record = &entry->tournament->record;
    double mark = attempt_mark(entry, totals);

    buf_putc(out, '{');
    JSON_STRING(out, "tournament", record->id);
    JSON_INT(out, "attempt", totals->attempt);
    JSON_INT(out, "played", totals->games);
    JSON_INT(out, "out_of", record->games);
    JSON_INT(out, "score", totals->score);
    JSON_REAL(out, "skill", isnan(mark) ? NAN : (double)totals->skill / SKILL_UNITS);
    JSON_REAL(out, "par", record->par > 0 ? record->par : NAN);
    JSON_REAL(out, "mark", mark);
    JSON_BOOL(out, "counts", counts);
}

/* The attempt after that one, if a game of it was finished. Either may be NULL. */
static const struct totals *attempt_after(const struct entry *entry, const struct totals *totals)
{
    int index = totals != NULL ? totals->attempt : 0;

    return index < entry->record.attempt && entry->attempts[index].live.games > 0
               ? &entry->attempts[index].live
               : NULL;
}

#define ATTEMPTS_FOREACH(each, entry)                                                              \
    for (const struct totals *each = NULL; (each = attempt_after(entry, each)) != NULL;)

struct evidence {
    struct job job;
    char id[HOST_ID_SIZE];
    struct owner owner;
    int page, count;           /* one more than a page is read */
    const struct entry *entry; /* once it is answered */
    struct game_record records[GAMES_A_PAGE + 1];
    double skills[GAMES_A_PAGE + 1];
    struct studied {
        struct trail trail;
        struct review review;
    } * studied;
};

static struct reply_review evidence_review(const struct evidence *evidence, int index)
{
    return (struct reply_review){evidence->records[index].id, &evidence->studied[index].trail,
                                 &evidence->studied[index].review, .whole = true};
}

static void evidence_text(struct page *page, const void *facts)
{
    const struct evidence *evidence = facts;
    const struct entry *entry = evidence->entry;
    const struct tournament_record *record = &entry->tournament->record;
    const struct player *player = entry->account->player;
    const struct correction *correction = player_correction(player, entry->tournament);

    for (int i = 0; i < MIN(evidence->count, GAMES_A_PAGE); i++) {
        const struct game_record *game = &evidence->records[i];
        struct reply_review review = evidence_review(evidence, i);
        SAY(page, "Attempt %d, game %d: from %s to %s\n", "Essai %d, partie %d : de %s à %s\n",
            tournament_attempt_of(record, game->number), (game->number - 1) % record->games + 1,
            game->started_at != 0 ? DATE_AS(game->started_at, "%F %T") : "?",
            DATE_AS(game->ended_at, "%F %T %Z"));
        reply_review.text(page, &review);
        PUT(page, "\n");
    }
    page_style(page, STRONG);
    PUT(page, "%s (%s), %s%s\n",
        player->student != NULL ? player->student->record.real_name : player->record.name,
        WHO(page->lang, account_who(entry->account)), tournament_label(entry->tournament),
        entry->record.removed ? TR(page, ": removed", " : inscription annulée") : "");
    page_style(page, PLAIN);
    if (entry->live.games == 0)
        SAY(page, "No game was finished.\n", "Aucune partie n'a été terminée.\n");
    ATTEMPTS_FOREACH(totals, entry)
    attempt_text(page, entry, totals, totals == entry_marked(entry) && !entry->record.removed);
    if (correction != NULL) {
        SAY(page, "In the gradebook: ", "Dans le carnet : ");
        correction_text(page, correction);
    }
    if (evidence->count > GAMES_A_PAGE)
        SAY(page, "Add page=%d for the next games.\n",
            "Ajoutez page=%d pour les parties suivantes.\n", evidence->page + 1);
}

static void evidence_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct evidence *evidence = facts;
    const struct entry *entry = evidence->entry;
    const struct tournament_record *record = &entry->tournament->record;
    const struct player *player = entry->account->player;

    JSON_STRING(out, "tournament", record->id);
    JSON_STRING(out, "title", tournament_label(entry->tournament));
    JSON_STRING(out, "name", WHO(LANG_EN, account_who(entry->account)));
    student_json(out, player->student != NULL ? &player->student->record : NULL);
    JSON_BOOL(out, "removed", entry->record.removed);
    JSON_REAL(out, "mark", entry->live.games > 0 ? entry_mark(entry) : NAN);
    correction_json(out, player_correction(player, entry->tournament));
    JSON_ARRAY(out, "attempts");
    ATTEMPTS_FOREACH(totals, entry)
    {
        attempt_json(out, entry, totals, totals == entry_marked(entry) && !entry->record.removed);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    JSON_ARRAY(out, "games");
    for (int i = 0; i < MIN(evidence->count, GAMES_A_PAGE); i++) {
        const struct game_record *game = &evidence->records[i];
        struct reply_review review = evidence_review(evidence, i);
        buf_putc(out, '{');
        JSON_INT(out, "attempt", tournament_attempt_of(record, game->number));
        JSON_INT(out, "number", (game->number - 1) % record->games + 1);
        JSON_MAYBE(out, "started_at", game->started_at != 0, game->started_at / SECOND);
        JSON_INT(out, "ended_at", game->ended_at / SECOND);
        reply_review.json(out, reader, &review);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    JSON_BOOL(out, "more", evidence->count > GAMES_A_PAGE);
}

static bool evidence_read(struct store *store, struct job *job)
{
    struct evidence *evidence = (struct evidence *)job;

    return store_entrant_games(store, evidence->id, evidence->owner.player,
                               (evidence->page - 1) * GAMES_A_PAGE, evidence->records,
                               evidence->skills, GAMES_A_PAGE + 1, &evidence->count);
}

/* The skill that counts is the stored one, even if the coach would now find another. */
static void evidence_think(struct coach *coach, struct job *job)
{
    struct evidence *evidence = (struct evidence *)job;

    evidence->studied = xcalloc((size_t)evidence->count, sizeof *evidence->studied);
    for (int i = 0; i < MIN(evidence->count, GAMES_A_PAGE); i++) {
        struct review *review = &evidence->studied[i].review;
        game_trail(&evidence->records[i].game, &evidence->studied[i].trail);
        coach_review(coach, &evidence->studied[i].trail, review);
        if (!isnan(evidence->skills[i])) {
            review->luck += review->skill - evidence->skills[i];
            review->skill = evidence->skills[i];
        }
    }
}

/* One who never came has a blank entry. */
static void evidence_done(struct server *server, struct job *job, struct client *admin)
{
    static const struct reply_kind kind = {"games", evidence_text, evidence_json};
    struct evidence *evidence = (struct evidence *)job;
    struct entry blank = {.tournament = tournaments_find(server, evidence->id),
                          players_account(players_of(server), evidence->owner)};

    if (blank.tournament == NULL || blank.account == NULL) {
        FAIL(admin, &problem_no_such_tournament, evidence->id);
        return;
    }
    evidence->entry = account_entry_in(blank.account, evidence->id);
    evidence->entry = evidence->entry != NULL ? evidence->entry : &blank;
    client_send(admin, (struct reply){&kind, evidence});
}

static void evidence_release(struct server *server, struct job *job)
{
    free(((struct evidence *)job)->studied);
}

static void cmd_tournament_games(struct request *request)
{
    static const struct job_type type = {evidence_read, evidence_think, .done = evidence_done,
                                         .release = evidence_release};
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);
    const struct account *named =
        tournament != NULL ? request_account(request, REQUEST_REST(request, 1)) : NULL;
    int64_t page;

    if (named == NULL ||
        !request_number(request, request_option(request, "page", "1"), 1, UINT16_MAX, &page))
        return;
    if (is_cup(&tournament->record)) {
        REFUSE(request->client, "not_allowed",
               "A cup gives no mark. Its games are in its JSON export.",
               "Une coupe ne donne pas de note. Ses parties sont dans son export JSON.");
        return;
    }
    struct evidence *evidence = job_new(&type, sizeof *evidence);
    strlcpy(evidence->id, tournament->record.id, HOST_ID_SIZE);
    evidence->owner = (struct owner){named->player->record.id, tournament->record.bots};
    evidence->page = (int)page;
    evidence->job.rules = tournament->record.rules;
    job_submit(request->server, request->client, &evidence->job);
}

const struct command evidence_commands[] = {
    {{"tournament games", NULL, MEMBER, "tournament games ID STUDENT", "tournament games ID ÉLÈVE",
      "their moves, and their mark's sum", "ses coups, et le calcul de sa note",
      "They come 50 at a time: add page=2 for the next.",
      "Les parties viennent par 50 : ajoutez page=2 pour les suivantes."},
     cmd_tournament_games,
     FOR_ADMIN,
     2,
     ANY,
     .options = "page"},
    {{NULL}},
};

struct report {
    struct job job;
    uint32_t player;
    int count, cell_count;
    struct cell *cells; /* while it is answered */
    struct result results[RESULTS_MAX];
};

static bool attempt_has(const struct entry *entry, const struct totals *totals,
                        const struct result *result)
{
    return strcmp(result->tournament, entry->record.tournament) == 0 &&
           tournament_attempt_of(&entry->tournament->record, result->number) == totals->attempt;
}

static bool attempt_counts(const struct cell *cell, const struct entry *entry,
                           const struct totals *totals)
{
    return cell->correction == NULL && cell->tournament == entry->tournament &&
           totals == entry_marked(entry);
}

static void report_attempt_text(struct page *page, const struct report *report,
                                const struct cell *cell, const struct entry *entry,
                                const struct totals *totals)
{
    int shown = 0;

    attempt_text(page, entry, totals, attempt_counts(cell, entry, totals));
    for (const struct result *game = report->results; game < report->results + report->count;
         game++)
        if (attempt_has(entry, totals, game) && shown++ < IDS_SHOWN)
            PUT(page, "%s%" PRId64, shown > 1 ? ", " : TR(page, "    review ", "    bilan "),
                game->game);
    PUT(page, "%s%s", shown > IDS_SHOWN ? ", ..." : "", shown > 0 ? "\n" : "");
}

static void report_attempt_json(struct buf *out, const struct report *report,
                                const struct cell *cell, const struct entry *entry,
                                const struct totals *totals)
{
    attempt_json(out, entry, totals, attempt_counts(cell, entry, totals));
    JSON_ARRAY(out, "games");
    for (const struct result *game = report->results; game < report->results + report->count;
         game++) {
        if (attempt_has(entry, totals, game)) {
            buf_putc(out, '{');
            JSON_INT(out, "id", game->game);
            JSON_INT(out, "score", game->score);
            JSON_REAL(out, "skill", game->skill);
            writer_close(out, '}');
        }
    }
    writer_close(out, ']');
    writer_close(out, '}');
}

/* On the page, or else as JSON. */
static void report_attempts(const struct report *report, const struct cell *cell,
                            const struct player *player, struct page *page, struct buf *out)
{
    for (size_t bot = 0; bot < COUNT_OF(player->accounts); bot++) {
        ENTRIES_FOREACH (entry, &player->accounts[bot]) {
            ATTEMPTS_FOREACH(totals, entry)
            {
                if (!cell_has_try(cell, entry))
                    continue;
                if (page != NULL)
                    report_attempt_text(page, report, cell, entry, totals);
                else
                    report_attempt_json(out, report, cell, entry, totals);
            }
        }
    }
}

static const char *cell_blank_text(const struct page *page, const struct cell *cell)
{
    if (cell->correction != NULL)
        return TR(page, "excused", "dispense");
    if (cell->status != CELL_PLAYED)
        return cell->status == CELL_ABSENT ? TR(page, "absent", "absence")
                                           : TR(page, "removed", "inscription annulée");
    return tournament_gives_marks(&cell->tournament->record)
               ? TR(page, "being graded", "en cours de calcul")
               : TR(page, "no mark", "sans note");
}

static void report_text(struct page *page, const void *facts)
{
    const struct report *report = facts;

    if (report->cell_count == 0)
        SAY(page, "You have no mark. A class's tournament gives one once it has ended.\n",
            "Vous n'avez pas de note. Un tournoi de classe en donne une lorsqu'il est terminé.\n");
    for (int i = 0; i < report->cell_count; i++) {
        const struct cell *cell = &report->cells[i];
        page_style(page, STRONG);
        SAY(page, "%s: %s%s", "%s : %s%s", tournament_label(cell->tournament),
            isnan(cell->mark) ? cell_blank_text(page, cell) : NUMBER(page, cell->mark, 2),
            isnan(cell->mark) ? "" : "/20");
        page_style(page, PLAIN);
        PUT(page, "%s\n",
            cell->correction != NULL && !isnan(cell->mark)
                ? TR(page, ", set by your teacher", ", fixée par votre enseignant")
                : "");
        report_attempts(report, cell, page->reader->client->account->player, page, NULL);
    }
}

static void report_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct report *report = facts;

    JSON_ARRAY(out, "rows");
    for (int i = 0; i < report->cell_count; i++) {
        const struct cell *cell = &report->cells[i];
        buf_putc(out, '{');
        JSON_STRING(out, "title", tournament_label(cell->tournament));
        JSON_REAL(out, "mark", cell->mark);
        JSON_BOOL(out, "excused", cell->correction != NULL && isnan(cell->mark));
        JSON_BOOL(out, "set", cell->correction != NULL);
        JSON_STRING(out, "status", cell_status(cell));
        JSON_STRING(out, "tournament", cell->tournament->record.id);
        JSON_ARRAY(out, "attempts");
        report_attempts(report, cell, reader->client->account->player, NULL, out);
        writer_close(out, ']');
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static bool report_read(struct store *store, struct job *job)
{
    struct report *report = (struct report *)job;

    return store_entrant_results(store, report->player, report->results, RESULTS_MAX,
                                 &report->count);
}

static void report_done(struct server *server, struct job *job, struct client *client)
{
    static const struct reply_kind kind = {"marks", report_text, report_json};
    struct report *report = (struct report *)job;

    if (client == NULL)
        return;
    report->cells = student_cells(server, client->account->player, &report->cell_count);
    client_send(client, (struct reply){&kind, report});
    free(report->cells);
}

static void cmd_marks(struct request *request)
{
    static const struct job_type type = {.read = report_read, .done = report_done};
    struct report *report = job_new(&type, sizeof *report);

    report->player = request->client->account->player->record.id;
    job_submit(request->server, request->client, &report->job);
}

const struct command report_commands[] = {
    {{"marks", "notes", MINOR, "marks", "notes", "your marks, and the games behind them",
      "vos notes, et les parties qui les donnent",
      "A mark is 20 times your skill, over what perfect play has in as many games. Nobody else sees them but your teacher.",
      "Une note vaut 20 fois votre talent, divisé par celui du jeu parfait en autant de parties. Seul votre enseignant les voit aussi."},
     cmd_marks,
     FOR_PLAYERS,
     .obstacle = needs_name},
    {{NULL}},
};
