/* Choosing the sheet. */
#include "cornetctl/lists/private.h"

#ifndef HAVE_WORKBOOKS
bool workbook_unpack(struct workbook *book, const struct buf *bytes, struct fault *fault)
{
    return FAULT(fault, 0, "this static build reads no workbook. Save the sheet as CSV.",
                 "cette version statique ne lit pas les classeurs. Enregistrez la feuille en CSV.");
}
#endif

/* 2 for a header with rows below it, 1 for any other text, and 0 for an empty sheet. */
static int worksheet_promise(struct worksheet *sheet)
{
    struct fault unsaid = {0};
    struct layout layout = {0};

    layout_read(&layout, buf_string(&sheet->csv), sheet->csv.length, "UTF-8", TOP_ROWS, &unsaid);
    int promise = (layout.table.count > 0) +
                  (layout_header(&layout) != NULL && layout.header + 1 < layout.table.count);
    layout_free(&layout);
    buf_free(&unsaid.message);
    return promise;
}

static struct worksheet *workbook_choose(struct workbook *book, const char *name,
                                         struct fault *fault)
{
    struct worksheet *chosen = NULL;
    struct buf names = {0};
    int best = 1, count = 0;

    for (struct worksheet *sheet = book->sheets; sheet < book->sheets + book->count; sheet++) {
        int promise = name != NULL ? 1 : worksheet_promise(sheet);
        if (promise < best)
            continue;
        if (promise > best)
            names.length = count = 0;
        best = promise;
        buf_printf(&names, "%s%s", names.length > 0 ? ", " : "", sheet->name);
        if (name == NULL ||
            (text_same(name, sheet->name) && (count == 0 || strcmp(name, sheet->name) == 0))) {
            chosen = sheet;
            count = name == NULL ? count + 1 : 1;
        }
    }
    if (count > 1)
        FAULT(fault, 0, "several sheets hold a list: %s. Choose one with sheet=NAME.",
              "plusieurs feuilles contiennent une liste : %s. Choisissez-en une avec sheet=NOM.",
              buf_string(&names));
    else if (count == 0 && name != NULL)
        FAULT(fault, 0, "no sheet is called \"%s\". Choose among: %s.",
              "aucune feuille ne s'appelle « %s ». Choisissez parmi : %s.", name,
              buf_string(&names));
    else if (count == 0)
        FAULT(fault, 0, "the workbook is empty.", "le classeur est vide.");
    buf_free(&names);
    return count == 1 ? chosen : NULL;
}

bool workbook_take_sheet(struct buf *bytes, const char *name, char **taken, struct fault *fault)
{
    struct workbook book = {0};

    if (strncmp(buf_string(bytes), "PK\3\4", 4) != 0)
        return name == NULL || FAULT(fault, 0, "sheet= is for a workbook, .xlsx or .ods.",
                                     "sheet= s'emploie avec un classeur, .xlsx ou .ods.");
    struct worksheet *sheet =
        workbook_unpack(&book, bytes, fault) ? workbook_choose(&book, name, fault) : NULL;
    if (sheet != NULL) {
        *taken = xstrdup(sheet->name);
        bytes->length = 0;
        buf_printf(bytes, "\ufeff%s", buf_string(&sheet->csv));
    }
    for (size_t i = 0; i < book.count; i++) {
        free(book.sheets[i].name);
        free(book.sheets[i].part);
        buf_free(&book.sheets[i].csv);
    }
    return sheet != NULL;
}
