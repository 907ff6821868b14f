/* It all comes from memory, in one pass over the students' entries. */
#include "features/marks/gradebook.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "features/class/class.h"
#include "features/exercise/checks.h"
#include "features/tournament/tournament.h"

struct counted {
    const struct tournament *tournament;
    int place, column;
};

struct ledger {
    const struct class *class;
    struct counted *counted, *by_id; /* the same tournaments: the oldest first, and sorted */
    const struct tournament **columns, **pending;
    size_t count, column_count, pending_count;
};

static int counted_compare(const void *left, const void *right)
{
    const struct counted *a = left, *b = right;

    return strcmp(a->tournament->record.id, b->tournament->record.id);
}

static int ledger_column(struct ledger *ledger, const struct tournament *tournament)
{
    size_t i = 0;

    while (i < ledger->column_count && !tournaments_share_column(ledger->columns[i], tournament))
        i++;
    if (i == ledger->column_count)
        ledger->columns[ledger->column_count++] = tournament;
    return (int)i;
}

static void ledger_gather(struct ledger *ledger, const struct server *server)
{
    const struct tournament *tournament;
    size_t count = 0;

    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link)
        count++;
    const struct tournament **own = xcalloc(count, sizeof(struct tournament *));
    ledger->columns = xcalloc(count, sizeof(struct tournament *));
    ledger->pending = xcalloc(count, sizeof(struct tournament *));
    ledger->counted = xcalloc(count, sizeof *ledger->counted);
    ledger->by_id = xcalloc(count, sizeof *ledger->by_id);
    count = 0;
    TAILQ_FOREACH (tournament, &tournaments_of(server)->all, link)
        if (classes_find(classes_of(server), tournament->record.class) == ledger->class)
            own[count++] = tournament;
    while (count-- > 0) {
        if (own[count]->record.state != TOURNAMENT_ENDED) {
            ledger->pending[ledger->pending_count++] = own[count];
            continue;
        }
        ledger->counted[ledger->count] =
            (struct counted){own[count], (int)ledger->count, ledger_column(ledger, own[count])};
        ledger->count++;
    }
    memcpy(ledger->by_id, ledger->counted, ledger->count * sizeof *ledger->by_id);
    qsort(ledger->by_id, ledger->count, sizeof *ledger->by_id, counted_compare);
    free(own);
}

static void json_titles(struct buf *out, const struct tournament *const *tournaments, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "id", tournaments[i]->record.id);
        JSON_STRING(out, "title", tournaments[i]->record.title);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void json_counted(struct buf *out, const struct counted *counted)
{
    const struct tournament_record *record = &counted->tournament->record;
    const struct entry *entry;
    int ungraded = 0;

    TAILQ_FOREACH (entry, &counted->tournament->entries, in_tournament)
        ungraded += entry->record.removed ? 0 : entry->live.ungraded;
    buf_putc(out, '{');
    JSON_STRING(out, "id", record->id);
    JSON_INT(out, "column", counted->column);
    JSON_STRING(out, "rules", RULES_ID(record->rules));
    JSON_INT(out, "games", record->games);
    JSON_BOOL(out, "marked", coach_can_mark(record->rules));
    JSON_INT(out, "ungraded", ungraded);
    writer_close(out, '}');
}

static void json_results(struct buf *out, const struct ledger *ledger,
                         const struct account *account)
{
    ENTRIES_FOREACH (entry, account) {
        const struct counted *counted = bsearch(&(struct counted){entry->tournament}, ledger->by_id,
                                                ledger->count, sizeof *counted, counted_compare);
        if (counted == NULL || !entry_is_present(entry))
            continue;
        const struct totals *result = entry_result(entry);
        buf_putc(out, '{');
        JSON_INT(out, "tournament", counted->place);
        JSON_INT(out, "score", result->score);
        JSON_REAL(out, "skill", (double)result->skill / SKILL_UNITS);
        writer_close(out, '}');
    }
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

static void json_student(struct buf *out, const struct server *server, const struct ledger *ledger,
                         const struct student *student)
{
    const struct player *player = student->player;

    buf_putc(out, '{');
    JSON_STRING(out, "id", student->record.id);
    JSON_STRING(out, "email", student->record.email);
    JSON_STRING(out, "real_name", student->record.real_name);
    JSON_STRING(out, "group", student->record.group);
    JSON_STRING(out, "name", player->record.name);
    json_checks(out, server, player);
    JSON_ARRAY(out, "results");
    for (size_t i = 0; i < COUNT_OF(player->accounts); i++)
        json_results(out, ledger, &player->accounts[i]);
    writer_close(out, ']');
    writer_close(out, '}');
}

static void ledger_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct ledger *ledger = facts;
    const struct student *student;

    JSON_STRING(out, "class", ledger->class->name);
    JSON_ARRAY(out, "columns");
    json_titles(out, ledger->columns, ledger->column_count);
    JSON_ARRAY(out, "pending");
    json_titles(out, ledger->pending, ledger->pending_count);
    JSON_ARRAY(out, "tournaments");
    for (size_t i = 0; i < ledger->count; i++)
        json_counted(out, &ledger->counted[i]);
    writer_close(out, ']');
    JSON_ARRAY(out, "students");
    TAILQ_FOREACH (student, &ledger->class->students, link)
        json_student(out, reader->client->server, ledger, student);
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
    free(ledger.counted);
    free(ledger.by_id);
    free(ledger.columns);
    free(ledger.pending);
}

const struct command gradebook_commands[] = {
    {{"class export", NULL, MEMBER, "class export CLASS", "class export CLASSE",
      "all its marks, in one file", "toutes ses notes, en un fichier",
      "Add file=PATH to write a file, format=excel (the default), csv or moodle, and title=TITLE for one column alone. into=LIST copies your own list with the marks added; with column=HEADING, one mark goes into a column that it has, as Apogée and Moodle's worksheets need. encoding=, match= and same= are as for class import.",
      "Ajoutez file=CHEMIN pour écrire un fichier, format=excel (par défaut), csv ou moodle, et title=TITRE pour une seule colonne. into=LISTE recopie votre propre liste en y ajoutant les notes ; avec column=EN-TÊTE, une note va dans une colonne existante, comme le demandent Apogée et les fiches d'évaluation de Moodle. encoding=, match= et same= s'emploient comme pour class import."},
     request_needs_cornetctl,
     FOR_ADMIN,
     1,
     ANY,
     .options = "format|file|into|title|column|encoding|match|same"},
    {{".gradebook"}, cmd_gradebook, FOR_ADMIN, 1, 1},
    {{NULL}},
};
