/* A class, the conflicts of an import, and the list of classes. */
#include "features/class/private.h"

void student_json(struct buf *out, const struct student_record *student)
{
    JSON_STRING(out, "id", student != NULL ? student->id : "");
    JSON_STRING(out, "real_name", student != NULL ? student->real_name : "");
    JSON_STRING(out, "email", student != NULL ? student->email : "");
    JSON_STRING(out, "group", student != NULL ? student->group : "");
    JSON_INT(out, "extra_percent", student != NULL ? student->extra_percent : 0);
}

/* Leaves the object open. */
static void json_class_row(struct buf *out, const struct class_row *row)
{
    buf_putc(out, '{');
    student_json(out, row->student);
    JSON_STRING(out, "name", row->name);
    if (row->code != NULL)
        JSON_STRING(out, "code", row->code);
    if (row->before != NULL) {
        JSON_KEY(out, "was");
        buf_putc(out, '{');
        student_json(out, row->before);
        writer_close(out, '}');
    }
}

static void json_class_rows(struct buf *out, const struct class_row *rows, int count)
{
    for (int i = 0; i < count; i++) {
        json_class_row(out, &rows[i]);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

static void class_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_class *class = facts;

    JSON_STRING(out, "name", class->name);
    JSON_INT(out, "added", class->added);
    if (class->preview)
        JSON_BOOL(out, "preview", true);
    venue_json(out, class->venue);
    JSON_ARRAY(out, "students");
    json_class_rows(out, class->rows, class->count);
    JSON_ARRAY(out, "absent");
    json_class_rows(out, class->rows + class->count, class->absent_count);
}

const struct reply_kind reply_class = {"class", class_text, class_json};

static void conflicts_text(struct page *page, const void *facts)
{
    const struct reply_conflicts *conflicts = facts;

    SAY(page, "Line %d could be more than one person. Nothing was imported.\n",
        "La ligne %d peut désigner plusieurs personnes. Rien n'a été importé.\n",
        conflicts->rows[0].line);
}

static void json_conflict(struct buf *out, const struct class_conflict *conflict)
{
    static const char *const clues[] = {
        [CLUE_ID] = "id", [CLUE_EMAIL] = "email", [CLUE_NAME] = "real_name"};
    static const char *const doubts[] = {
        [DOUBT_CROSSED] = "crossed", [DOUBT_STRANGER] = "stranger", [DOUBT_TWICE] = "twice",
        [DOUBT_SHARED] = "shared",   [DOUBT_NAMESAKE] = "namesake",
    };

    buf_putc(out, '{');
    JSON_INT(out, "line", conflict->line);
    student_json(out, conflict->row);
    JSON_STRING(out, "doubt", doubts[conflict->doubt]);
    if (conflict->doubt == DOUBT_SHARED)
        JSON_INT(out, "other_line", conflict->other_line);
    JSON_ARRAY(out, "students");
    for (int i = 0; i < conflict->lead_count; i++) {
        json_class_row(out, &conflict->leads[i].student);
        JSON_STRING(out, "by", clues[conflict->leads[i].clue]);
        writer_close(out, '}');
    }
    writer_close(out, ']');
    writer_close(out, '}');
}

static void conflicts_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_conflicts *conflicts = facts;

    JSON_ARRAY(out, "conflicts");
    for (int i = 0; i < conflicts->count; i++)
        json_conflict(out, &conflicts->rows[i]);
    writer_close(out, ']');
}

const struct reply_kind reply_conflicts = {"conflicts", conflicts_text, conflicts_json};

static void classes_text(struct page *page, const void *facts)
{
    const struct reply_classes *classes = facts;

    if (classes->count == 0)
        SAY(page, "There is no class yet. Type \"class import CLASS FILE\" to make one.\n",
            "Il n'y a pas encore de classe. Tapez « class import CLASSE FICHIER » pour en créer une.\n");
    for (int i = 0; i < classes->count; i++) {
        PUT(page, "%s", classes->rows[i].name);
        page_tab(page, 24);
        SAY(page, "%d student%s\n", "%d élève%s\n", classes->rows[i].students,
            page_s(page, classes->rows[i].students));
    }
}

static void classes_json(struct buf *out, const struct reader *reader, const void *facts)
{
    const struct reply_classes *classes = facts;

    JSON_ARRAY(out, "rows");
    for (int i = 0; i < classes->count; i++) {
        buf_putc(out, '{');
        JSON_STRING(out, "name", classes->rows[i].name);
        JSON_INT(out, "students", classes->rows[i].students);
        writer_close(out, '}');
    }
    writer_close(out, ']');
}

const struct reply_kind reply_classes = {"classes", classes_text, classes_json};
