/* Sorting a sheet, or pasting two together, leaves a header among the students. */
#include "cornetctl/lists/private.h"

enum { TITLES_QUOTED = 5 };

static bool titles_has_cell(const struct row *row, const char *cell)
{
    for (int column = 0; row != NULL && column < row->used; column++)
        if (strcmp(table_cell(row, column), cell) == 0)
            return true;
    return false;
}

/* Whether only headings stand where a student's name, id and email would. */
static bool titles_fill_fields(const struct layout *layout, const struct row *row)
{
    bool filled = false;

    for (int field = 0; field < FIELDS; field++) {
        const char *cell = table_cell(row, layout->columns[field]);
        if (*cell != '\0' && !header_knows(cell) && !titles_has_cell(layout_header(layout), cell))
            return false;
        filled |= *cell != '\0';
    }
    return filled;
}

bool titles_is_header(const struct layout *layout, const struct row *row, bool *alike)
{
    struct fault unsaid = {0};
    int columns[FIELDS];

    if (strchr(table_cell(row, layout->columns[FIELD_EMAIL]), '@') != NULL)
        return false;
    bool filled = titles_fill_fields(layout, row);
    bool header = (filled || header_score(row) > 1) && header_read(row, columns, &unsaid) &&
                  header_has_name(columns) && (filled || columns[FIELD_FIRST_NAME] != NO_COLUMN);
    buf_free(&unsaid.message);
    *alike = header && layout_header(layout) != NULL &&
             memcmp(columns, layout->headed, sizeof columns) == 0;
    return header;
}

bool titles_refuse_header(const struct layout *layout, const struct row *row, struct fault *fault)
{
    const struct row *header = layout_header(layout);

    if (header == NULL)
        return FAULT(fault, row->line,
                     "this header is below students, as when a sheet is sorted with its header. "
                     "Move it to the top.",
                     "cet en-tête se trouve sous des élèves, comme après un tri qui l'aurait "
                     "inclus. Remontez-le tout en haut.");
    return FAULT(fault, row->line,
                 "this header has other columns than the one on line %d. Put all the students "
                 "under one header, or import each part from its own file.",
                 "cet en-tête n'a pas les mêmes colonnes que celui de la ligne %d. Placez tous les "
                 "élèves sous un seul en-tête, ou importez chaque partie séparément.",
                 header->line);
}

/* Whether more empty lines come before the header than after it. */
static bool titles_stand_apart(const struct layout *layout)
{
    const struct row *header = layout_header(layout);
    int after = layout->header + 1 < layout->table.count ? header[1].line - header->line : 1;

    return header->line - header[-1].line > after;
}

static bool titles_is_student(const struct layout *layout, const struct row *row)
{
    const int *columns = layout->columns;
    bool split = columns[FIELD_WHOLE_NAME] == NO_COLUMN;
    const char *last = table_cell(row, columns[split ? FIELD_LAST_NAME : FIELD_WHOLE_NAME]);
    const char *first = table_cell(row, columns[FIELD_FIRST_NAME]);
    const char *id = table_cell(row, columns[FIELD_ID]);

    if (*last == '\0' || strpbrk(last, "0123456789:") != NULL || nobody_is(layout, row, true))
        return false;
    if (strchr(table_cell(row, columns[FIELD_EMAIL]), '@') != NULL ||
        (strpbrk(id, "0123456789") != NULL && strpbrk(id, " /:") == NULL))
        return true;
    if (nobody_is_title(table_cell(row, 0)) || strpbrk(first, "0123456789:") != NULL)
        return false;
    return split ? *first != '\0' : row->used > 1 || !titles_stand_apart(layout);
}

static bool titles_check(const struct layout *layout, const struct row *row, struct fault *fault)
{
    bool alike;

    if (row->used > 1 && header_score(row) > 1 && titles_is_header(layout, row, &alike) && !alike)
        return titles_refuse_header(layout, row, fault);
    return !titles_is_student(layout, row) ||
           FAULT(fault, row->line,
                 "this looks like a student, but is above the header of line %d, as when a sheet "
                 "is sorted with its header. Move the header to the top, or remove this line if it "
                 "is a title.",
                 "cette ligne ressemble à un élève, mais précède l'en-tête de la ligne %d, comme "
                 "après un tri qui l'aurait inclus. Remontez l'en-tête tout en haut, ou supprimez "
                 "cette ligne si c'est un titre.",
                 layout_header(layout)->line);
}

bool titles_read(const struct layout *layout, struct buf *summary, struct fault *fault)
{
    if (layout->preamble.count > 0)
        buf_printf(summary,
                   IN_LANG(fault->lang, "Lines 1 to %d are Apogée's preamble.\n",
                           "Les lignes 1 à %d sont le préambule d'Apogée.\n"),
                   layout->preamble.rows[layout->preamble.count - 1].line);
    for (size_t i = 0; i < layout->header; i++) {
        if (!titles_check(layout, &layout->table.rows[i], fault))
            return false;
        if (i < TITLES_QUOTED)
            nobody_report(&layout->table.rows[i], fault->lang, summary);
    }
    if (layout->header > TITLES_QUOTED)
        buf_printf(summary,
                   IN_LANG(fault->lang, "Other lines skipped above the header: %zu.\n",
                           "Autres lignes ignorées au-dessus de l'en-tête : %zu.\n"),
                   layout->header - TITLES_QUOTED);
    return true;
}
