/* The admin's commands on classes. */
#include <stdlib.h>

#include "base/alloc.h"
#include "core/handlers.h"
#include "features/class/enrolling.h"
#include "features/class/roster.h"
#include "features/player/forget.h"

void cmd_roster(struct request *request)
{
    roster_free(request->client->roster);
    request->client->roster = xcalloc(1, sizeof(struct roster));
    SUCCEED(request->client, DEED_STAGED);
}

/* .student ID REAL_NAME EMAIL [LINE [SAME]] */
void cmd_student(struct request *request)
{
    char *const *word = request->words.word;
    struct roster *roster = request->client->roster;
    int64_t line = 0;

    if (request->words.count > 3 && !request_number(request, word[3], 1, INT32_MAX, &line))
        return;
    struct roster_row *row = roster != NULL ? roster_add(roster, word[0], word[1], word[2]) : NULL;
    if (row == NULL) {
        request_misused(request);
        return;
    }
    if (line != 0)
        row->line = (int)line;
    row->settled = request->words.count > 4;
    if (row->settled)
        strlcpy(row->same, word[4], sizeof row->same);
    SUCCEED(request->client, DEED_STAGED);
}

static struct class_conflict class_conflict(const struct comparison *comparison, int index)
{
    const struct roster_row *rows = comparison->roster->rows;
    const struct listed *listed = &comparison->rows[index];
    struct class_conflict conflict = {rows[index].line, &rows[index].record, listed->doubt};

    if (listed->doubt == DOUBT_SHARED)
        conflict.other_line = rows[listed->rival].line;
    for (int i = 0; i < listed->lead_count; i++) {
        const struct student *student = comparison->students[listed->leads[i].student];
        conflict.leads[conflict.lead_count++] = (struct class_lead){
            listed->leads[i].clue, {&student->record, student->player->record.name}};
    }
    return conflict;
}

static void class_reply_conflicts(struct client *admin, const struct comparison *comparison,
                                  const char *name)
{
    struct class_conflict *conflicts = xcalloc((size_t)comparison->doubts, sizeof *conflicts);
    int count = 0;

    for (int i = 0; i < comparison->roster->count; i++)
        if (comparison->rows[i].doubt != DOUBT_NONE)
            conflicts[count++] = class_conflict(comparison, i);
    REPLY(admin, REPLY_CLASS, .class = {name, .conflict_count = count, .conflicts = conflicts});
    free(conflicts);
}

static void class_enroll(struct request *request, const struct comparison *comparison,
                         const char *name)
{
    int size = comparison->student_count;

    for (int i = 0; i < comparison->roster->count; i++)
        size += comparison->rows[i].student == NOBODY;
    if (size > CLASS_STUDENTS_MAX) {
        FAIL(request->client, PROBLEM_CLASS_FULL, .limit = CLASS_STUDENTS_MAX);
        return;
    }
    struct enrolling *enrolling = enrolling_new(request, name, size);
    if (enrolling == NULL)
        return;
    for (int i = 0; i < comparison->roster->count; i++) {
        struct student_record record = comparison_row(comparison, i);
        enrolling_list(enrolling, &record);
    }
    for (int i = 0; i < comparison->student_count; i++) {
        struct student_record record = comparison_student(comparison, i);
        if (comparison->known[i].row == NOBODY)
            enrolling_keep(enrolling, &record);
    }
    enrolling_submit(enrolling, request->client);
}

static void class_import(struct request *request, const struct roster *roster, const char *name,
                         enum clue first)
{
    const struct class *class = classes_find(&request->server->classes, name);
    struct comparison comparison = roster_compare(roster, class, &request->server->players, first);

    if (class != NULL)
        name = class->name;
    if (comparison.stray != NULL)
        FAIL(request->client, PROBLEM_NOT_IN_CLASS, .word = comparison.stray->same);
    else if (comparison.doubts > 0)
        class_reply_conflicts(request->client, &comparison, name);
    else
        class_enroll(request, &comparison, name);
    comparison_free(&comparison);
}

/* .import CLASS [email|name], the first clue to go by. */
void cmd_import(struct request *request)
{
    struct roster *roster = request->client->roster;
    const char *name = request->words.word[0];
    bool by_name;

    request->client->roster = NULL;
    if (roster == NULL || roster->count == 0)
        request_misused(request);
    else if (!class_name_is_valid(name))
        FAIL(request->client, PROBLEM_BAD_CLASS_NAME, .limit = CLASS_NAME_SIZE - 1);
    else if (request->words.count == 1)
        class_import(request, roster, name, CLUE_ID);
    else if (request_either(request, request->words.word[1], "email", "name", &by_name))
        class_import(request, roster, name, by_name ? CLUE_NAME : CLUE_EMAIL);
    roster_free(roster);
}

void cmd_class_reissue(struct request *request)
{
    const struct class *class = request_class(request, REQUEST_REST(request, 0));
    struct enrolling *enrolling =
        class != NULL ? enrolling_new(request, class->name, class->size) : NULL;
    const struct student *student;

    if (enrolling == NULL)
        return;
    TAILQ_FOREACH (student, &class->students, link)
        enrolling_recode(enrolling, student);
    enrolling_submit(enrolling, request->client);
}

void cmd_class_show(struct request *request)
{
    const struct class *class = request_class(request, REQUEST_REST(request, 0));
    const struct student *student;
    int count = 0;

    if (class == NULL)
        return;
    struct class_row *rows = xcalloc((size_t) class->size, sizeof *rows);
    TAILQ_FOREACH (student, &class->students, link)
        rows[count++] = (struct class_row){&student->record, student->player->record.name};
    REPLY(request->client, REPLY_CLASS,
          .class = {class->name, &request->server->venue, .count = count, .rows = rows});
    free(rows);
}

void cmd_class_list(struct request *request)
{
    struct class_size *rows = NULL;
    const struct class *class;
    int count = 0;

    LIST_FOREACH (class, &request->server->classes, link) {
        rows = xgrow(rows, (size_t)count, sizeof *rows);
        rows[count++] = (struct class_size){class->name, class->size};
    }
    REPLY(request->client, REPLY_CLASSES, .classes = {count, rows});
    free(rows);
}

void cmd_class_forget(struct request *request)
{
    const struct class *class = request_class(request, REQUEST_REST(request, 0));
    const struct student *student;
    size_t count = 0;

    if (class == NULL)
        return;
    struct player **players = xcalloc((size_t) class->size, sizeof(struct player *));
    TAILQ_FOREACH (student, &class->students, link)
        if (!student->player->vanishing)
            players[count++] = student->player;
    forget_players(request->client, class->name, players, count);
    free(players);
}
