/* It all comes from memory, a student at a time. */
#include "features/marks/gradebook.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "features/class/class.h"
#include "features/exercise/checks.h"
#include "features/tournament/grader.h"
#include "features/tournament/tournament.h"

struct column {
    const struct tournament *first;
    char *folded; /* its title */
};

struct counted {
    const struct tournament *tournament;
    int column;
};

/* Each array has the oldest first. */
struct ledger {
    const struct class *class;
    struct counted *counted;
    struct column *columns;
    const struct tournament **pending;
    size_t count, column_count, pending_count;
};

/* As tournaments_share_column, for a title that was folded once and for all. */
static bool column_takes(const struct column *column, const struct column *other)
{
    return strcmp(tournament_origin(column->first), tournament_origin(other->first)) == 0 ||
           (column->first->record.title[0] != '\0' && strcmp(column->folded, other->folded) == 0);
}

static int ledger_column(struct ledger *ledger, const struct tournament *tournament)
{
    struct column own = {tournament, text_fold(tournament->record.title)};
    size_t i = 0;

    while (i < ledger->column_count && !column_takes(&ledger->columns[i], &own))
        i++;
    if (i == ledger->column_count)
        ledger->columns[ledger->column_count++] = own;
    else
        free(own.folded);
    return (int)i;
}

static void ledger_gather(struct ledger *ledger, const struct server *server)
{
    const struct tournament *tournament;
    const struct tournament **own = NULL;
    size_t count = 0;

    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link) {
        if (!text_same(tournament->record.class, ledger->class->name))
            continue;
        own = xgrow(own, count, sizeof(struct tournament *));
        own[count++] = tournament;
    }
    ledger->columns = xcalloc(count, sizeof *ledger->columns);
    ledger->pending = xcalloc(count, sizeof(struct tournament *));
    ledger->counted = xcalloc(count, sizeof *ledger->counted);
    while (count-- > 0) {
        if (own[count]->record.state == TOURNAMENT_ENDED)
            ledger->counted[ledger->count++] =
                (struct counted){own[count], ledger_column(ledger, own[count])};
        else
            ledger->pending[ledger->pending_count++] = own[count];
    }
    free(own);
}

static void ledger_free(struct ledger *ledger)
{
    for (size_t i = 0; i < ledger->column_count; i++)
        free(ledger->columns[i].folded);
    free(ledger->counted);
    free(ledger->columns);
    free(ledger->pending);
}

static void json_title(struct buf *out, const struct tournament *tournament)
{
    buf_putc(out, '{');
    JSON_STRING(out, "id", tournament->record.id);
    JSON_STRING(out, "title", tournament->record.title);
    writer_close(out, '}');
}

static void json_counted(struct buf *out, const struct counted *counted)
{
    const struct tournament_record *record = &counted->tournament->record;

    buf_putc(out, '{');
    JSON_STRING(out, "id", record->id);
    JSON_INT(out, "column", counted->column);
    JSON_STRING(out, "rules", RULES_ID(record->rules));
    JSON_INT(out, "games", record->games);
    JSON_BOOL(out, "marked", coach_can_mark(record->rules));
    JSON_INT(out, "ungraded", grader_left(counted->tournament->server, record->id));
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

static void ledger_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct ledger *ledger = facts;
    const struct student *student;

    JSON_STRING(out, "class", ledger->class->name);
    JSON_ARRAY(out, "columns");
    for (size_t i = 0; i < ledger->column_count; i++)
        json_title(out, ledger->columns[i].first);
    writer_close(out, ']');
    JSON_ARRAY(out, "pending");
    for (size_t i = 0; i < ledger->pending_count; i++)
        json_title(out, ledger->pending[i]);
    writer_close(out, ']');
    JSON_ARRAY(out, "tournaments");
    for (size_t i = 0; i < ledger->count; i++)
        json_counted(out, &ledger->counted[i]);
    writer_close(out, ']');
    JSON_ARRAY(out, "students");
    TAILQ_FOREACH (student, &ledger->class->students, link)
        json_student(out, reader->client->server, student);
    writer_close(out, ']');
}

static void cmd_gradebook(struct request *request)
{
    static const struct reply_kind kind = {"gradebook", .json = ledger_json};
    struct ledger ledger = {request_class(request, request->words.word[0])};

    if (ledger.class == NULL)
        return;
    ledger_gather(&ledger, request->server);
    client_send(request->client, (struct reply){&kind, &ledger});
    ledger_free(&ledger);
}

/* A student who was forgotten meanwhile has none. */
static void results_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct player *player = facts;

    (void)reader;
    JSON_OBJECT(out, "skills");
    for (size_t i = 0; player != NULL && i < COUNT_OF(player->accounts); i++) {
        ENTRIES_FOREACH (entry, &player->accounts[i]) {
            if (!entry_is_present(entry))
                continue;
            writer_key(out, entry->tournament->record.id);
            writer_real(out, (double)entry_marked(entry)->skill / SKILL_UNITS);
        }
    }
    writer_close(out, '}');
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

const struct command gradebook_commands[] = {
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
