/* The exports, and the gradebook as JSON. */
#include "cornetctl/desk/private.h"

static json_t *files_columns(const struct gradebook *book, const json_t *tournaments)
{
    json_t *columns = xchecked(json_array());

    for (size_t i = 0; i < book->count && !book->columns[i].exercise; i++)
        json_array_append_new(columns, json_pack("{ss s[] sb}", "title", book->columns[i].heading,
                                                 "tournaments", "marked", book->columns[i].marked));
    for (size_t i = 0; i < json_array_size(tournaments); i++) {
        const json_t *tournament = json_array_get(tournaments, i);
        const struct gradebook_column *column = gradebook_column_of(book, tournament);
        if (column != NULL)
            json_array_append(
                json_object_get(json_array_get(columns, (size_t)(column - book->columns)),
                                "tournaments"),
                json_object_get(tournament, "id"));
    }
    return columns;
}

static json_t *files_row(const struct gradebook *book, size_t student)
{
    static const char *const fields[] = {"id", "email", "real_name", "group", "name"};
    json_t *row = xchecked(json_pack("{s[] s[]}", "marks", "cells"));

    for (size_t i = 0; i < COUNT_OF(fields); i++)
        json_object_set(row, fields[i],
                        json_object_get(json_array_get(book->students, student), fields[i]));
    for (size_t i = 0; i < book->count; i++) {
        const struct gradebook_column *column = &book->columns[i];
        struct grade grade = column->grades[student];
        if (column->exercise) {
            json_object_set_new(row, column->title,
                                grade.given ? json_integer((int)grade.value) : json_null());
            continue;
        }
        json_array_append_new(json_object_get(row, "marks"),
                              grade.given ? json_real(grade.value) : json_null());
        json_array_append_new(
            json_object_get(row, "cells"),
            grade.tournament == NULL
                ? json_null()
                : json_pack("{ss sO*}", "tournament", grade.tournament, "details", grade.details));
    }
    return row;
}

bool files_gradebook(struct call *call)
{
    const char *class = call_require(call, "class");
    json_t *reply =
        class != NULL ? ledger_fetch(&call->link, class, call_parameter(call, "student")) : NULL;
    struct gradebook book = {0};

    if (reply == NULL)
        return false;
    /* Only a title can be at fault. */
    gradebook_make(&book, reply, NULL, &call->notes, &(struct fault){call->link.lang});
    json_t *rows = xchecked(json_array());
    for (size_t i = 0; i < json_array_size(book.students); i++)
        json_array_append_new(rows, files_row(&book, i));
    call->reply = xchecked(json_pack("{ss so so ss}", "type", "gradebook", "columns",
                                     files_columns(&book, json_object_get(reply, "tournaments")),
                                     "rows", rows, "warnings", buf_string(&call->notes)));
    gradebook_free(&book);
    json_decref(reply);
    return true;
}

/* `into` names the body, or is NULL. */
static bool files_term(struct call *call, const char *into)
{
    struct term_order term = {call_require(call, "class"),
                              {
                                  [TERM_INTO] = into,
                                  [TERM_FORMAT] = call_parameter(call, "format"),
                                  [TERM_TITLE] = call_parameter(call, "title"),
                                  [TERM_COLUMN] = call_parameter(call, "column"),
                                  [TERM_ENCODING] = call_parameter(call, "encoding"),
                                  [TERM_SHEET] = call_parameter(call, "sheet"),
                                  [TERM_MATCH] = call_parameter(call, "match"),
                                  [TERM_SAME] = call_parameter(call, "same"),
                              },
                              &call->body,
                              &call->notes};

    return term.class != NULL && term_make(&call->file.tail, &call->link, &term);
}

bool files_export(struct call *call)
{
    const char *id = call_parameter(call, "tournament");
    const char *format = call_parameter(call, "format");

    if (id == NULL)
        return files_term(call, NULL);
    if (call_parameter(call, "class") != NULL || call_parameter(call, "title") != NULL)
        return link_refuse(&call->link, "bad_argument",
                           IN_LANG(call->link.lang,
                                   "tournament= goes with neither class= nor title=.",
                                   "tournament= ne s'emploie ni avec class= ni avec title=."));
    return export_make(&call->file, &call->link, id, format != NULL ? format : "excel",
                       &call->notes);
}

static json_t *files_list_targets(const struct layout *layout)
{
    json_t *columns = xchecked(json_array());
    struct targets targets;

    targets_read(&targets, layout);
    for (int i = 0; i < targets.count; i++)
        if (targets.columns[i].state == TARGET_OPEN)
            json_array_append_new(columns, json_pack("{ss ss}", "heading",
                                                     table_cell(layout_header(layout), i), "title",
                                                     targets.columns[i].title));
    json_t *reply = json_pack("{ss sb so}", "type", "columns", "expected",
                              targets.program->suffix == NULL, "columns", columns);
    targets_free(&targets);
    return xchecked(reply);
}

bool files_targets(struct call *call)
{
    struct fault fault = {call->link.lang};
    struct layout layout = {0};
    char *sheet = NULL;
    bool ok =
        workbook_take_sheet(&call->body, call_parameter(call, "sheet"), &sheet, &fault) &&
        layout_read(&layout, buf_string(&call->body), call->body.length,
                    sheet != NULL ? NULL : call_parameter(call, "encoding"), TOP_ROWS, &fault);

    free(sheet);
    if (ok)
        call->reply = files_list_targets(&layout);
    else
        link_refuse(&call->link, "bad_argument", IN_LANG(call->link.lang, "%s: %s", "%s : %s"),
                    call_file_name(call), buf_string(&fault.message));
    layout_free(&layout);
    buf_free(&fault.message);
    return ok;
}

bool files_fill(struct call *call)
{
    return files_term(call, call_file_name(call));
}

bool files_backup(struct call *call)
{
    struct fault fault = {call->link.lang};
    FILE *spool = call->file.spool = spool_open(&fault);
    bool ok = spool != NULL && backup_fetch(&call->link, spool) && spool_rewind(spool, &fault);

    if (fault.message.length > 0)
        link_refuse(&call->link, "storage", "%s", buf_string(&fault.message));
    buf_free(&fault.message);
    return ok;
}
