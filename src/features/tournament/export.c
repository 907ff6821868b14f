/* The server's part in cornetctl's exports. Its commands that start with a dot are private:
 *
 *   .games ID AFTER   a page of a tournament's games
 *   .gradebook CLASS  `tournaments`, the oldest first, each with its `column`; and `students`
 *   .results ENTRANT  one student's marks, since the whole grid in one reply would hold the loop
 *   .grading tournament|class NAME  how many games are `left` to grade, and whether it `stalled`
 */
#include "features/exercise/exercise.h"
#include "features/tournament/private.h"

static void json_tournament(struct buf *out, const struct tournament *tournament)
{
    const struct tournament_record *record = &tournament->record;

    buf_putc(out, '{');
    JSON_STRING(out, "id", record->id);
    JSON_STRING(out, "title", record->title);
    JSON_STRING(out, "column", tournament->column);
    JSON_STRING(out, "rules", RULES_ID(record->rules));
    JSON_BOOL(out, "ended", record->state == TOURNAMENT_ENDED);
    JSON_BOOL(out, "marked", coach_can_mark(record->rules));
    JSON_INT(out, "ungraded", record->state == TOURNAMENT_ENDED ? grader_left(tournament) : 0);
    writer_close(out, '}');
}

static void json_checks(struct buf *out, const struct server *server, const struct player *player)
{
    const struct exercise *exercise;

    JSON_OBJECT(out, "checks");
    for (size_t i = 0; (exercise = exercise_at(i)) != NULL; i++) {
        enum check_result result = checks_get(server, player, exercise).result;
        if (result == CHECK_UNTRIED)
            continue;
        writer_key(out, exercise->name);
        writer_int(out, result == CHECK_PASSED);
    }
    writer_close(out, '}');
}

static void json_student(struct buf *out, const struct server *server,
                         const struct student *student)
{
    const struct player *player = student->player;

    buf_putc(out, '{');
    JSON_INT(out, "entrant", player->record.id);
    JSON_STRING(out, "id", student->record.id);
    JSON_STRING(out, "email", student->record.email);
    JSON_STRING(out, "real_name", student->record.real_name);
    JSON_STRING(out, "group", student->record.group);
    JSON_STRING(out, "name", player->record.name);
    json_checks(out, server, player);
    writer_close(out, '}');
}

static void gradebook_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct class *class = facts;
    const struct tournament *tournament;
    const struct student *student;

    JSON_STRING(out, "class", class->name);
    JSON_ARRAY(out, "tournaments");
    TAILQ_FOREACH_REVERSE (tournament, &tournaments_of(reader->client->server)->all,
                           tournament_list, link)
        if (tournament_is_of_class(tournament, class))
            json_tournament(out, tournament);
    writer_close(out, ']');
    JSON_ARRAY(out, "students");
    TAILQ_FOREACH (student, &class->students, link)
        json_student(out, reader->client->server, student);
    writer_close(out, ']');
}

static void cmd_gradebook(struct request *request)
{
    static const struct reply_kind kind = {"gradebook", .json = gradebook_json};
    const struct class *class = request_class(request, request->words.word[0]);

    if (class != NULL)
        client_send(request->client, (struct reply){&kind, class});
}

/* With the marks that it has beaten, by tournament. */
static void json_cell(struct buf *out, const struct cell *cell, const struct player *player)
{
    buf_putc(out, '{');
    JSON_STRING(out, "status", cell_status(cell));
    JSON_REAL(out, "mark", cell->mark);
    JSON_REAL(out, "computed", cell->computed);
    correction_json(out, cell->correction);
    JSON_OBJECT(out, "beaten");
    for (size_t i = 0; cell->tries > 1 && i < COUNT_OF(player->accounts); i++) {
        ENTRIES_FOREACH (entry, &player->accounts[i]) {
            if (cell_has_try(cell, entry) && entry->tournament != cell->tournament &&
                !isnan(entry_mark(entry))) {
                writer_key(out, entry->record.tournament);
                writer_real(out, entry_mark(entry));
            }
        }
    }
    writer_close(out, '}');
    writer_close(out, '}');
}

/* Each cell is under the id of the tournament that gives it, and the usual one is its mark alone. A
 * forgotten student has none. */
static void results_json(struct buf *out, const struct reader *reader, const void *player)
{
    int count = 0;
    struct cell *cells =
        player != NULL ? student_cells(reader->client->server, player, &count) : NULL;

    JSON_OBJECT(out, "marks");
    for (int i = 0; i < count; i++) {
        writer_key(out, cells[i].tournament->record.id);
        if (cells[i].tries == 1 && cells[i].correction == NULL)
            writer_real(out, cells[i].mark);
        else
            json_cell(out, &cells[i], player);
    }
    writer_close(out, '}');
    free(cells);
}

static void cmd_results(struct request *request)
{
    static const struct reply_kind kind = {"results", .json = results_json};
    int64_t entrant;

    if (request_number(request, request->words.word[0], 1, UINT32_MAX, &entrant))
        client_send(
            request->client,
            (struct reply){&kind, players_by_id(players_of(request->server), (uint32_t)entrant)});
}

enum { EXPORT_PAGE = 128 };

struct games_page {
    struct job job;
    char id[HOST_ID_SIZE];
    int64_t after;
    int count;
    struct game_record records[EXPORT_PAGE];
    double skills[EXPORT_PAGE];
};

static bool games_read(struct store *store, struct job *job)
{
    struct games_page *page = (struct games_page *)job;

    return store_tournament_games(store, page->id, page->after, page->records, page->skills,
                                  EXPORT_PAGE, &page->count);
}

static void games_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct games_page *page = facts;

    JSON_ARRAY(out, "rows");
    for (int i = 0; i < page->count; i++) {
        const struct game_record *record = &page->records[i];
        const struct entry *entry = game_entry(players_of(reader->client->server), record);
        if (entry == NULL)
            continue;
        buf_putc(out, '{');
        JSON_INT(out, "entrant", record->owner.player);
        JSON_STRING(out, "name", WHO(LANG_EN, account_who(entry->account)));
        JSON_INT(out, "number", record->number);
        game_status_json(out, &record->game.position);
        JSON_INT(out, "score", record->game.position.score);
        JSON_REAL(out, "skill", page->skills[i]);
        game_moves_json(out, &record->game);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    if (page->count == EXPORT_PAGE)
        JSON_INT(out, "next", page->records[EXPORT_PAGE - 1].id);
    else
        JSON_NULL(out, "next");
}

static void games_done(struct server *server, struct job *job, struct client *client)
{
    static const struct reply_kind games = {"games", .json = games_json};

    client_send(client, (struct reply){&games, job});
}

struct sides_page {
    struct job job;
    struct tournament_record cup;
    int first, count;
    struct side_game sides[EXPORT_PAGE];
};

static bool sides_read(struct store *store, struct job *job)
{
    struct sides_page *page = (struct sides_page *)job;

    return store_side_games(store, &page->cup, page->first, false, page->sides, EXPORT_PAGE,
                            &page->count);
}

/* A page ends before a match, and not within one. */
static void sides_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct sides_page *page = facts;
    int next = page->count == EXPORT_PAGE ? page->sides[EXPORT_PAGE - 1].number : INT_MAX;

    JSON_ARRAY(out, "rows");
    for (const struct side_game *side = page->sides;
         side < page->sides + page->count && side->number < next; side++) {
        buf_putc(out, '{');
        JSON_INT(out, "entrant", side->player);
        JSON_INT(out, "number", side->number + 1);
        JSON_STRING(out, "deal", DECK_DEAL(&side->game.deck));
        game_status_json(out, &side->game.position);
        JSON_INT(out, "score", side->game.position.score);
        JSON_REAL(out, "skill", side->skill);
        game_moves_json(out, &side->game);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    JSON_MAYBE(out, "next", next != INT_MAX, next);
}

static void sides_done(struct server *server, struct job *job, struct client *client)
{
    static const struct reply_kind games = {"games", .json = sides_json};

    client_send(client, (struct reply){&games, job});
}

static void cmd_games(struct request *request)
{
    static const struct job_type type = {.read = games_read, .done = games_done};
    const struct tournament *tournament = request_tournament(request, request->words.word[0]);
    int64_t after;

    if (tournament == NULL ||
        !request_number(request, request->words.word[1], 0, INT64_MAX, &after))
        return;
    if (is_cup(&tournament->record)) {
        static const struct job_type of_cup = {.read = sides_read, .done = sides_done};
        struct sides_page *sides = job_new(&of_cup, sizeof *sides);
        sides->cup = tournament->record;
        sides->first = (int)MIN(after, INT_MAX);
        job_submit(request->server, request->client, &sides->job);
        return;
    }
    struct games_page *page = job_new(&type, sizeof *page);
    strlcpy(page->id, tournament->record.id, sizeof page->id);
    page->after = after;
    job_submit(request->server, request->client, &page->job);
}

/* Tournaments take turns at the coach, so any grade is progress, even another's. */
static void grading_json(struct buf *out, const struct reader *reader, const void *facts)
{
    struct server *server = reader->client->server;

    JSON_INT(out, "left", *(const int64_t *)facts);
    JSON_BOOL(out, "stalled",
              *(const int64_t *)facts > 0 &&
                  server_uptime(server) - tournaments_of(server)->graded_at > MINUTE);
}

static void cmd_grading(struct request *request)
{
    static const struct reply_kind kind = {"grading", .json = grading_json};
    const char *name = request->words.word[1];
    const struct tournament *tournament = NULL;
    const struct class *class = NULL;

    if (strcmp(request->words.word[0], "class") == 0
            ? (class = request_class(request, name)) == NULL
            : (tournament = request_tournament(request, name)) == NULL)
        return;
    int64_t left = tournament != NULL ? grader_left(tournament) : 0;
    TAILQ_FOREACH (tournament, &tournaments_of(request->server)->all, link)
        if (class != NULL && tournament->record.state == TOURNAMENT_ENDED &&
            tournament_is_of_class(tournament, class))
            left += grader_left(tournament);
    client_send(request->client, (struct reply){&kind, &left});
}

const struct command export_commands[] = {
    {{"tournament export", NULL, MEMBER, "tournament export ID", NULL, "the marks; add file=PATH",
      "les notes ; ajoutez file=CHEMIN",
      "Without file=PATH, they go to standard output. Add format=excel (the default, for a French spreadsheet), format=csv (for an English one), format=moodle or format=json.",
      "Sans file=CHEMIN, elles vont sur la sortie standard. Ajoutez format=excel (par défaut, pour un tableur en français), format=csv (pour un tableur en anglais), format=moodle ou format=json."},
     request_needs_cornetctl,
     FOR_ADMIN,
     1,
     1,
     .options = "format|file"},
    {{"verify", NULL, MINOR, "verify FILE", "verify FICHIER", "check a tournament's JSON export",
      "vérifier l'export JSON d'un tournoi"},
     request_needs_cornetctl,
     FOR_ADMIN,
     1,
     1},
    {{".games"}, cmd_games, FOR_ADMIN, 2, 2},
    {{".grading"}, cmd_grading, FOR_ADMIN, 2, 2},
    {{"class export", NULL, MEMBER, "class export CLASS", "class export CLASSE",
      "all its marks, in one file", "toutes ses notes, en un fichier",
      "Add file=PATH to write a file, format=excel (the default), csv or moodle, and title=TITLE for one column alone. into=LIST copies your own list with each mark in the column of its title, scaled to its maximum, or else in a new one; column=HEADING chooses the column for one title. encoding=, sheet=, match= and same= are as for class import.",
      "Ajoutez file=CHEMIN pour écrire un fichier, format=excel (par défaut), csv ou moodle, et title=TITRE pour une seule colonne. into=LISTE recopie votre propre liste avec chaque note dans la colonne de son titre, ramenée à son maximum, ou sinon dans une nouvelle ; column=EN-TÊTE choisit la colonne d'un titre. encoding=, sheet=, match= et same= s'emploient comme pour class import."},
     request_needs_cornetctl,
     FOR_ADMIN,
     1,
     ANY,
     .options = "format|file|into|title|column|encoding|sheet|match|same"},
    {{".gradebook"}, cmd_gradebook, FOR_ADMIN, 1, 1},
    {{".results"}, cmd_results, FOR_ADMIN, 1, 1},
    {{NULL}},
};
