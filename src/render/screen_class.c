/* For the teacher: class lists. */
#include "base/text.h"
#include "render/screens.h"

static void class_cell(struct page *page, const char *text, int column, int next)
{
    page_tab(page, column);
    PUT(page, "%.*s", (int)text_fit(text, strlen(text), next - column - 1), text);
}

void screen_class(struct page *page, const struct reply_class *class)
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

void screen_classes(struct page *page, const struct reply_classes *classes)
{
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
