/* A class is longer than a screen, so what sums it up comes last. */
#include "features/class/private.h"

enum { GROUPS_SHOWN = 12, EXTRAS_SHOWN = 8, REPORT_LINES = 12 };

/* Where each column starts. Those that the class has no use for are empty. */
struct columns {
    int real_name, name, group, last;
    bool codes; /* the last column holds them, and otherwise extra time */
};

static void class_cell(struct page *page, const char *text, int column, int next)
{
    if (*text == '\0' || column == next)
        return;
    page_tab(page, column);
    PUT(page, "%.*s", (int)text_fit(text, strlen(text), next - column - 1), text);
}

/* Starts a line of the report on an import. */
static void class_mention(struct page *page, const char *heading, const struct class_row *row)
{
    PUT(page, "%s %s", heading, row->student->real_name);
    if (*row->name != '\0')
        PUT(page, " (%s)", row->name);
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
    class_change(page, TR(page, "group", "groupe"), row->before->group, row->student->group);
    PUT(page, ".\n");
}

static void class_report(struct page *page, const struct reply_class *class)
{
    int all = class->count + class->absent_count;
    size_t start = page->text.length;

    for (int i = 0; i < class->count; i++) {
        if (!class->rows[i].added)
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

static int class_widen(int width, const char *text, int limit)
{
    return MAX(width, MIN(text_width(text, strlen(text)) + 1, limit));
}

/* With groups, the real name gets what the other columns leave. */
static struct columns class_columns(const struct reply_class *class)
{
    enum { HEADING = 7, ID_MAX = 13, NAME_MAX_WIDTH = 21, GROUP_MAX = 13, CODES = 64, TIMES = 73 };
    int id = HEADING;
    int name = HEADING;
    int group = 0;
    bool codes = false;

    for (int i = 0; i < class->count; i++) {
        const struct class_row *row = &class->rows[i];
        id = class_widen(id, row->student->id, ID_MAX);
        name = class_widen(name, row->name, NAME_MAX_WIDTH);
        if (*row->student->group != '\0')
            group = class_widen(MAX(group, HEADING), row->student->group, GROUP_MAX);
        codes |= row->code != NULL;
    }
    if (group == 0)
        return (struct columns){ID_MAX, CODES - NAME_MAX_WIDTH, CODES, CODES, codes};
    int last = codes ? CODES : TIMES;
    return (struct columns){id, last - group - name, last - group, last, codes};
}

static void class_line(struct page *page, struct columns at, const char *const cells[5])
{
    class_cell(page, cells[0], 0, at.real_name);
    class_cell(page, cells[1], at.real_name, at.name);
    class_cell(page, cells[2], at.name, at.group);
    class_cell(page, cells[3], at.group, at.last);
    class_cell(page, cells[4], at.last, PAGE_COLUMNS);
}

static void class_table(struct page *page, const struct reply_class *class, const size_t *order,
                        struct columns at)
{
    page_style(page, STRONG);
    class_line(page, at,
               (const char *[]){TR(page, "Id", "Numéro"), TR(page, "Real name", "Nom"),
                                TR(page, "Name", "Pseudo"), TR(page, "Group", "Groupe"),
                                at.codes ? "Code" : TR(page, "Time", "Temps")});
    page_style(page, PLAIN);
    PUT(page, "\n");
    for (int i = 0; i < class->count; i++) {
        const struct class_row *row = &class->rows[order[i]];
        const struct student_record *student = row->student;
        class_line(page, at,
                   (const char *[]){student->id, student->real_name, row->name, student->group,
                                    row->code != NULL ? row->code : ""});
        if (!at.codes && student->extra_percent > 0) {
            page_tab(page, at.last);
            PUT(page, "+%d%%", student->extra_percent);
        }
        PUT(page, "\n");
    }
}

static void class_groups(struct page *page, const char *const *names, const size_t *order,
                         int count)
{
    int groups = 0;

    if (count == 0 || *names[order[0]] == '\0')
        return;
    SAY(page, "Groups:", "Groupes :");
    for (int first = 0, end = 0; first < count; first = end) {
        const char *name = names[order[first]];
        while (end < count && text_same(names[order[end]], name))
            end++;
        if (groups++ < GROUPS_SHOWN)
            PUT(page, "%s %s (%d)", groups > 1 ? TR(page, ";", " ;") : "",
                *name != '\0' ? name : TR(page, "no group", "sans groupe"), end - first);
    }
    if (groups > GROUPS_SHOWN)
        SAY(page, ", and %d more", ", et %d de plus", groups - GROUPS_SHOWN);
    PUT(page, ".\n");
}

static void class_extras(struct page *page, const struct reply_class *class)
{
    int count = 0;

    for (int i = 0; i < class->count; i++) {
        const struct student_record *student = class->rows[i].student;
        if (student->extra_percent > 0 && count++ < EXTRAS_SHOWN)
            PUT(page, "%s %s +%d%%", count > 1 ? "," : TR(page, "Extra time:", "Temps majoré :"),
                student->real_name, student->extra_percent);
    }
    if (count > EXTRAS_SHOWN)
        SAY(page, ", and %d more", ", et %d de plus", count - EXTRAS_SHOWN);
    if (count > 0)
        PUT(page, ".\n");
}

static int class_count_changed(const struct reply_class *class)
{
    int changed = 0;

    for (int i = 0; i < class->count + class->absent_count; i++)
        changed += class->rows[i].before != NULL;
    return changed;
}

static void class_totals(struct page *page, const struct reply_class *class)
{
    SAY(page, "Class %s: %d student%s", "Classe %s : %d élève%s", class->name, class->count,
        page_s(page, class->count));
    if (class->added > 0)
        SAY(page, ", %d of them %s", ", dont %d %s", class->added,
            TR(page, "new", class->added > 1 ? "nouveaux" : "nouveau"));
    PUT(page, ".\n");
}

void class_text(struct page *page, const void *facts)
{
    const struct reply_class *class = facts;
    struct columns columns = class_columns(class);
    const char **groups = xcalloc((size_t) class->count + 1, sizeof *groups);
    int changed = class_count_changed(class);
    bool lengthy = class->updated && class->added + changed + class->absent_count > REPORT_LINES;

    for (int i = 0; i < class->count; i++)
        groups[i] = class->rows[i].student->group;
    size_t *order = group_sort(groups, (size_t) class->count);
    class_table(page, class, order, columns);
    if (lengthy) {
        class_report(page, class);
        SAY(page, "In all: %d new, %d changed, %d no longer in the file.\n",
            "Au total : ajouts %d, modifications %d, absents du fichier %d.\n", class->added,
            changed, class->absent_count);
    }
    class_totals(page, class);
    class_groups(page, groups, order, class->count);
    class_extras(page, class);
    if (columns.codes)
        SAY(page, "Codes are shown only this once. \"class reissue\" makes new ones.\n",
            "Les codes ne seront plus affichés. « class reissue » en crée de nouveaux.\n");
    if (class->updated && !lengthy)
        class_report(page, class);
    if (class->preview)
        SAY(page, "This is a preview: nothing was imported.\n",
            "Ceci est un aperçu : rien n'a été importé.\n");
    free(order);
    free(groups);
}
