/* A class, the conflicts of an import, and the list of classes. */
#include "features/class/reply.h"

#include "base/text.h"

static void class_cell(struct page *page, const char *text, int column, int next)
{
    page_tab(page, column);
    PUT(page, "%.*s", (int)text_fit(text, strlen(text), next - column - 1), text);
}

/* Starts a line of the report on an import. */
static void class_mention(struct page *page, const char *heading, const struct class_row *row)
{
    PUT(page, "%s %s (%s)", heading, row->student->real_name, row->name);
}

static void class_change(struct page *page, const char *field, const char *before,
                         const char *after)
{
    if (strcmp(before, after) == 0)
        return;
    if (*before == '\0')
        SAY(page, ", %s %s added", ", %s %s ajouté", field, after);
    else if (*after == '\0')
        SAY(page, ", %s %s is now someone else's", ", %s %s attribué à quelqu'un d'autre", field,
            before);
    else
        SAY(page, ", %s was %s and is now %s", ", %s %s remplacé par %s", field, before, after);
}

static void class_changes(struct page *page, const struct class_row *row)
{
    class_mention(page, TR(page, "Changed:", "Modification :"), row);
    class_change(page, TR(page, "id", "identifiant"), row->before->id, row->student->id);
    class_change(page, TR(page, "name", "nom"), row->before->real_name, row->student->real_name);
    class_change(page, TR(page, "email", "courriel"), row->before->email, row->student->email);
    PUT(page, ".\n");
}

static void class_report(struct page *page, const struct reply_class *class)
{
    int all = class->count + class->absent_count;
    size_t start = page->text.length;

    for (int i = 0; i < class->count; i++) {
        if (class->rows[i].code == NULL)
            continue;
        class_mention(page, TR(page, "New:", "Ajout :"), &class->rows[i]);
        PUT(page, ".\n");
    }
    for (int i = 0; i < all; i++)
        if (class->rows[i].before != NULL)
            class_changes(page, &class->rows[i]);
    for (int i = class->count; i < all; i++) {
        class_mention(page, TR(page, "No longer in the file:", "Ne figure plus dans le fichier :"),
                      &class->rows[i]);
        PUT(page, ".\n");
    }
    if (class->absent_count > 0)
        SAY(page, "They stay in the class, with their marks. \"forget NAME\" erases one.\n",
            "Ces élèves restent dans la classe, avec leurs notes. « forget PSEUDO » en efface un.\n");
    if (page->text.length == start)
        SAY(page, "Nobody is new, changed or gone.\n", "Aucun ajout, changement ni départ.\n");
}

static void class_table(struct page *page, const struct reply_class *class)
{
    bool codes = false;

    page_style(page, STRONG);
    SAY(page, "Id           Real name                     Name                 Code",
        "Numéro       Nom                           Pseudo               Code");
    page_style(page, PLAIN);
    PUT(page, "\n");
    for (int i = 0; i < class->count; i++) {
        const struct class_row *row = &class->rows[i];
        class_cell(page, row->student->id, 0, 13);
        class_cell(page, row->student->real_name, 13, 43);
        class_cell(page, row->name, 43, 64);
        class_cell(page, row->code != NULL ? row->code : "", 64, PAGE_COLUMNS);
        PUT(page, "\n");
        codes |= row->code != NULL;
    }
    SAY(page, "Class %s: %d student%s", "Classe %s : %d élève%s", class->name, class->count,
        page_s(page, class->count));
    if (class->added > 0)
        SAY(page, ", %d of them %s", ", dont %d %s", class->added,
            TR(page, "new", class->added > 1 ? "nouveaux" : "nouveau"));
    PUT(page, ".\n");
    if (codes)
        SAY(page, "Codes are shown only this once. \"class reissue\" makes new ones.\n",
            "Les codes ne seront plus affichés. « class reissue » en crée de nouveaux.\n");
}

static void class_text(struct page *page, const void *facts)
{
    const struct reply_class *class = facts;

    class_table(page, class);
    if (class->updated)
        class_report(page, class);
}

void venue_json(struct buf *out, const struct venue *venue)
{
    JSON_STRING(out, "host", venue->host);
    JSON_INT(out, "port", venue->port);
    JSON_STRING(out, "web", venue->web);
}

void student_json(struct buf *out, const struct student_record *student)
{
    JSON_STRING(out, "id", student != NULL ? student->id : "");
    JSON_STRING(out, "real_name", student != NULL ? student->real_name : "");
    JSON_STRING(out, "email", student != NULL ? student->email : "");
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

    (void)reader;
    JSON_STRING(out, "name", class->name);
    JSON_INT(out, "added", class->added);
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

    (void)reader;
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

    (void)reader;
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
