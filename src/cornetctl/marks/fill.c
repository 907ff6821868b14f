/* Going down the list's rows, and choosing what each one gets. */
#include "cornetctl/marks/fill.h"

#include <stdlib.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "base/text.h"
#include "cornetctl/lists/titles.h"
#include "cornetctl/marks/pairing.h"
#include "cornetctl/marks/sheet.h"
#include "cornetctl/marks/target.h"

struct work {
    const struct filling *filling;
    const struct gradebook *book;
    struct buf *notes;
    struct fault *fault;
    struct roster roster;
    struct layout layout;
    struct sheet sheet;
    int *students; /* of each entry of the roster */
    size_t entry;  /* the next */
};

/* Whether the row is the roster's next entry. If so, gives its student, who may be NOBODY. */
static bool work_take_entry(struct work *work, const struct row *row, int *student)
{
    if (work->entry == work->roster.count || work->roster.entries[work->entry].line != row->line)
        return false;
    *student = work->students[work->entry++];
    return true;
}

static bool work_check_heading(const struct work *work, const char *heading)
{
    const struct row *header = layout_header(&work->layout);
    const struct filling *filling = work->filling;
    enum lang lang = work->fault->lang;

    if (!sheet_can_hold(&work->sheet, heading))
        return FAULT(work->fault, 0,
                     "the title \"%s\" cannot be written in %s, the encoding of this file. Save "
                     "the list in UTF-8, or add a column to it and fill that with title= and "
                     "column=.",
                     "le titre « %s » ne peut pas s'écrire en %s, l'encodage de ce fichier. "
                     "Enregistrez la liste en UTF-8, ou ajoutez-y une colonne et remplissez-la "
                     "avec title= et column=.",
                     heading, work->layout.encoding);
    if (filling->encoding == NULL && !text_is_ascii(heading, strlen(heading)) &&
        strcmp(work->layout.encoding, "UTF-8") == 0 &&
        text_is_ascii(filling->bytes, filling->length))
        buf_printf(work->notes,
                   IN_LANG(lang,
                           "nothing shows this file's encoding, so \"%s\" is written in UTF-8. If "
                           "it looks wrong, add encoding=windows-1252.\n",
                           "rien n'indique l'encodage de ce fichier : « %s » est écrit en UTF-8. "
                           "S'il s'affiche mal, ajoutez encoding=windows-1252.\n"),
                   heading);
    for (int column = 0; column < header->used; column++)
        if (text_same(table_cell(header, column), heading))
            buf_printf(work->notes,
                       IN_LANG(lang,
                               "the list has a column \"%s\" already, and gets a second. To fill "
                               "the first, use title= and column=.\n",
                               "la liste a déjà une colonne « %s », et en reçoit une seconde. "
                               "Pour remplir la première, utilisez title= et column=.\n"),
                       heading);
    return true;
}

static bool work_check_headings(const struct work *work)
{
    enum lang lang = work->fault->lang;

    if (layout_header(&work->layout) == NULL) {
        buf_puts(work->notes, IN_LANG(lang, "the list has no header. The columns added are ",
                                      "la liste n'a pas d'en-tête. Les colonnes ajoutées sont "));
        for (size_t i = 0; i < work->book->count; i++)
            buf_printf(work->notes, "%s%s", work->book->columns[i].heading,
                       i + 1 < work->book->count ? ", " : ".\n");
        return true;
    }
    if (target_is_expected(&work->layout))
        buf_puts(work->notes,
                 IN_LANG(lang,
                         "Apogée and Moodle read only the columns that they gave. To send this "
                         "file back, fill one with title= and column=.\n",
                         "Apogée et Moodle ne lisent que les colonnes qu'ils ont fournies. Pour "
                         "renvoyer ce fichier, remplissez-en une avec title= et column=.\n"));
    for (size_t i = 0; i < work->book->count; i++)
        if (!work_check_heading(work, work->book->columns[i].heading))
            return false;
    return true;
}

/* What goes at the end of a row: nothing for a remark, which is narrower than the table. */
static void work_put_ending(struct work *work, const struct row *row, struct buf *ending)
{
    const struct layout *layout = &work->layout;
    const struct row *header = layout_header(layout);
    int student = NOBODY;
    bool listed = work_take_entry(work, row, &student);
    bool alike = false;

    if (student != NOBODY)
        gradebook_put_grades(ending, work->book, (size_t)student, layout->separator);
    else if (row == header || (!listed && titles_is_header(layout, row, &alike) && alike))
        gradebook_put_headings(ending, work->book, layout->separator);
    else if (listed || (header != NULL && row->width >= header->width))
        buf_repeat(ending, (char[]){layout->separator, '\0'}, (int)work->book->count);
}

static bool work_add_columns(struct work *work)
{
    const struct table *table = &work->layout.table;
    int width = 0;

    for (size_t i = work->layout.header; i < table->count; i++)
        width = MAX(width, table->rows[i].width);
    if (width == TABLE_COLUMNS_MAX)
        return FAULT(work->fault, 0, "the list has %d columns or more, and can take no other.",
                     "la liste a %d colonnes ou plus, et ne peut pas en recevoir d'autres.", width);
    if (!work_check_headings(work))
        return false;
    for (size_t i = work->layout.header; i < table->count; i++) {
        struct buf ending = {0};
        work_put_ending(work, &table->rows[i], &ending);
        if (ending.length > 0) {
            sheet_seek(&work->sheet, table->rows[i].line);
            sheet_append(&work->sheet, width, buf_string(&ending));
        }
        buf_free(&ending);
    }
    return true;
}

static void work_set_mark(struct work *work, const struct target *target, const struct row *row,
                          size_t student)
{
    const char *old = table_cell(row, target->column);
    struct buf mark = {0};

    gradebook_put_grade(&mark, work->book->columns, student, work->layout.separator);
    if (*old != '\0' && strcmp(old, buf_string(&mark)) != 0)
        buf_printf(work->notes,
                   IN_LANG(work->fault->lang, "line %d: %s had %s, and now has %s\n",
                           "ligne %d : %s avait %s, et a maintenant %s\n"),
                   row->line, work->roster.entries[work->entry - 1].real_name, old,
                   buf_string(&mark));
    sheet_seek(&work->sheet, row->line);
    if (target->scale != NO_COLUMN && target->scale < target->column)
        sheet_set(&work->sheet, target->scale, "20");
    sheet_set(&work->sheet, target->column, buf_string(&mark));
    if (target->scale > target->column)
        sheet_set(&work->sheet, target->scale, "20");
    buf_free(&mark);
}

static bool work_check_source(const struct work *work, const struct target *target)
{
    const struct gradebook_column *source = work->book->columns;
    bool out_of_20 = target->scale != NO_COLUMN || target->maximum != NO_COLUMN;

    return (source->marked && !(source->exercise && out_of_20)) ||
           FAULT(work->fault, 0, "\"%s\" has no mark out of 20 to put in this column.",
                 "« %s » n'a pas de note sur 20 à mettre dans cette colonne.", source->heading);
}

static bool work_fill_column(struct work *work)
{
    const struct filling *filling = work->filling;
    const struct table *table = &work->layout.table;
    struct target target;

    if (!target_find(&target, &work->layout, filling->bytes, filling->length, filling->column,
                     work->fault) ||
        !work_check_source(work, &target))
        return false;
    for (size_t i = 0; i < table->count; i++) {
        int student;
        if (!work_take_entry(work, &table->rows[i], &student))
            continue;
        if (!target_check_row(&target, &table->rows[i], work->fault))
            return false;
        if (student != NOBODY && gradebook_has_grade(work->book, (size_t)student))
            work_set_mark(work, &target, &table->rows[i], (size_t)student);
    }
    return true;
}

static bool work_write(struct work *work, struct buf *out)
{
    const struct filling *filling = work->filling;
    bool ok = sheet_open(&work->sheet, filling->bytes, filling->length, work->layout.encoding,
                         work->layout.separator, out, work->fault) &&
              (filling->column != NULL ? work_fill_column(work) : work_add_columns(work));

    sheet_close(&work->sheet);
    return ok;
}

bool fill_list(struct buf *out, const struct filling *filling, const struct gradebook *book,
               struct buf *notes, struct fault *fault)
{
    struct work work = {filling, book, notes, fault};

    /* The roster comes first, since it refuses a file of too many rows. */
    if (roster_parse(&work.roster, filling->bytes, filling->length, filling->encoding, fault) &&
        layout_read(&work.layout, filling->bytes, filling->length, filling->encoding, SIZE_MAX,
                    fault))
        work.students =
            pairing_make(&work.roster, book, filling->first, filling->same, notes, fault);
    bool ok = work.students != NULL && work_write(&work, out);
    free(work.students);
    layout_free(&work.layout);
    roster_free(&work.roster);
    return ok;
}
