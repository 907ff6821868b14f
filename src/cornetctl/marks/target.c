/* Apogée's headings are codes, such as apoL_c0001, each described by a row of its preamble. */
#include "cornetctl/marks/target.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/text.h"
#include "cornetctl/encoding.h"

/* The cells of such a row. Those from the object's kind to APOGEE_KIND say what is marked. */
enum { APOGEE_HEADING, APOGEE_OBJECT, APOGEE_CODE, APOGEE_KIND = 7, APOGEE_TITLE };

static struct table apogee_read_preamble(const struct layout *layout, const char *bytes,
                                         size_t length, struct fault *fault)
{
    struct table table = {0};
    struct buf text = {0};

    if (layout->preamble > 0 && encoding_convert(bytes, length, layout->encoding, &text, fault)) {
        table_tidy(&text);
        for (char *quote = buf_string(&text); (quote = strchr(quote, '"')) != NULL;)
            *quote = ' '; /* Apogée quotes nothing, and a title may hold a lone one */
        table = table_parse(buf_string(&text), layout->separator, (size_t)layout->preamble);
    }
    buf_free(&text);
    return table;
}

/* The description of a column of that kind, "N" for a mark and "B" for its scale. Or NULL. */
static const struct row *apogee_describe(const struct table *preamble, const char *heading,
                                         const char *kind)
{
    for (size_t i = 0; i < preamble->count; i++)
        if (strcmp(table_cell(&preamble->rows[i], APOGEE_HEADING), heading) == 0 &&
            strcmp(table_cell(&preamble->rows[i], APOGEE_KIND), kind) == 0)
            return &preamble->rows[i];
    return NULL;
}

static int apogee_find_scale(const struct table *preamble, const struct row *header,
                             const struct row *mark)
{
    for (int column = 0; column < header->used; column++) {
        const struct row *scale = apogee_describe(preamble, table_cell(header, column), "B");
        bool same = scale != NULL;
        for (int cell = APOGEE_OBJECT; same && cell < APOGEE_KIND; cell++)
            same = strcmp(table_cell(scale, cell), table_cell(mark, cell)) == 0;
        if (same)
            return column;
    }
    return NO_COLUMN;
}

static bool target_is_named(const struct table *preamble, const char *cell, const char *heading)
{
    const struct row *mark = apogee_describe(preamble, cell, "N");

    return text_same(cell, heading) ||
           (mark != NULL && (text_same(table_cell(mark, APOGEE_CODE), heading) ||
                             text_same(table_cell(mark, APOGEE_TITLE), heading) ||
                             text_same(table_cell(mark, mark->used - 1), heading)));
}

static bool target_may_be(const struct layout *layout, const struct table *preamble, int column)
{
    const char *cell = table_cell(layout_header(layout), column);

    for (int field = 0; field < FIELDS; field++)
        if (layout->headed[field] == column)
            return false;
    return *cell != '\0' && (layout->preamble == 0 || apogee_describe(preamble, cell, "N") != NULL);
}

/* Ends the fault's message. Returns false. */
static bool target_offer(const struct layout *layout, const struct table *preamble,
                         struct fault *fault)
{
    const struct row *header = layout_header(layout);
    const char *gap =
        IN_LANG(fault->lang, " These can take a mark: ", " Celles-ci peuvent recevoir une note : ");

    for (int column = 0; column < header->used; column++) {
        const struct row *mark = apogee_describe(preamble, table_cell(header, column), "N");
        if (!target_may_be(layout, preamble, column))
            continue;
        buf_printf(&fault->message, "%s%s", gap, table_cell(header, column));
        if (mark != NULL)
            buf_printf(&fault->message, " (%s)", table_cell(mark, APOGEE_TITLE));
        gap = ", ";
    }
    return false;
}

static bool target_choose(int *chosen, const struct layout *layout, const struct table *preamble,
                          const char *heading, struct fault *fault)
{
    const struct row *header = layout_header(layout);
    int count = 0;

    for (int column = 0; column < header->used; column++) {
        if (target_is_named(preamble, table_cell(header, column), heading)) {
            *chosen = column;
            count++;
        }
    }
    if (count == 0)
        FAULT(fault, header->line, "no column is called \"%s\".",
              "aucune colonne ne s'appelle « %s ».", heading);
    else if (count > 1)
        FAULT(fault, header->line, "several columns are called \"%s\".",
              "plusieurs colonnes s'appellent « %s ».", heading);
    else if (!target_may_be(layout, preamble, *chosen))
        FAULT(fault, header->line, "the column \"%s\" is not one for marks.",
              "la colonne « %s » n'est pas faite pour des notes.", heading);
    else
        return true;
    return target_offer(layout, preamble, fault);
}

static bool target_is_worksheet(const struct layout *layout)
{
    return layout_header(layout) != NULL && layout->headed[FIELD_ID] != layout->columns[FIELD_ID];
}

/* A worksheet that is graded in words has a scale in place of its maximum. */
static int target_find_maximum(const struct layout *layout, int column)
{
    const struct row *header = layout_header(layout);
    int maximum = header_column(header, "maximumgrade|notemaximale|notemaximum");

    if (column != header_column(header, "grade|note"))
        return NO_COLUMN;
    return maximum == NO_COLUMN && target_is_worksheet(layout)
               ? header_column(header, "scale|bareme")
               : maximum;
}

bool target_find(struct target *target, const struct layout *layout, const char *bytes,
                 size_t length, const char *heading, struct fault *fault)
{
    const struct row *header = layout_header(layout);

    if (header == NULL)
        return FAULT(fault, 0, "there is no header, so no column is called \"%s\".",
                     "il n'y a pas d'en-tête : aucune colonne ne s'appelle « %s ».", heading);
    struct table preamble = apogee_read_preamble(layout, bytes, length, fault);
    bool ok = target_choose(&target->column, layout, &preamble, heading, fault);
    if (ok) {
        const struct row *mark =
            apogee_describe(&preamble, table_cell(header, target->column), "N");
        target->scale = mark != NULL ? apogee_find_scale(&preamble, header, mark) : NO_COLUMN;
        target->maximum = target_find_maximum(layout, target->column);
    }
    table_free(&preamble);
    return ok;
}

json_t *target_list(const struct layout *layout, const char *bytes, size_t length,
                    struct fault *fault)
{
    const struct row *header = layout_header(layout);
    struct table preamble = apogee_read_preamble(layout, bytes, length, fault);
    json_t *columns = xchecked(json_array());

    for (int column = 0; header != NULL && column < header->used; column++) {
        const char *heading = table_cell(header, column);
        const struct row *mark = apogee_describe(&preamble, heading, "N");
        const char *title = mark != NULL ? table_cell(mark, APOGEE_TITLE) : "";
        if (target_may_be(layout, &preamble, column))
            json_array_append_new(columns,
                                  json_pack("{ss ss}", "heading", heading, "title", title));
    }
    table_free(&preamble);
    return columns;
}

bool target_check_row(const struct target *target, const struct row *row, struct fault *fault)
{
    const char *maximum = table_cell(row, target->maximum);

    if (*maximum == '\0' || text_among(maximum, "20|20.0|20,0|20.00|20,00|20.000|20,000|20.0000|"
                                                "20,0000|20.00000|20,00000"))
        return true;
    return FAULT(fault, row->line,
                 "the maximum grade is %s, but marks are out of 20. Set it to 20 in Moodle, and "
                 "download the worksheet again.",
                 "la note maximale est %s, alors que les notes sont sur 20. Réglez-la à 20 dans "
                 "Moodle, puis téléchargez de nouveau la fiche d'évaluation.",
                 maximum);
}

bool target_is_expected(const struct layout *layout)
{
    return layout->preamble > 0 || target_is_worksheet(layout);
}
