/* Writing cells that a spreadsheet will not run. */
#include "cornetctl/marks/private.h"

static const struct column {
    const char *key;
    int decimals;
} columns[] = {
    {"id"},    {"email"},    {"real_name"},           {"name"},      {"rank"},        {"games"},
    {"score"}, {"skill", 4}, {"mark", MARK_DECIMALS}, {"points", 1}, {"tiebreak", 1},
};

enum marks_format marks_format_named(const char *name)
{
    if (name == NULL || line_word_is(name, "excel"))
        return MARKS_EXCEL;
    return line_word_is(name, "csv") ? MARKS_CSV : MARKS_MOODLE;
}

char marks_open_csv(struct buf *out, enum marks_format format)
{
    if (format != MARKS_MOODLE)
        buf_puts(out, "\xef\xbb\xbf");
    return format == MARKS_EXCEL ? ';' : ',';
}

char marks_point(char separator)
{
    return separator == ';' ? ',' : '.';
}

/* An apostrophe disarms a formula. One also goes after either separator, where a spreadsheet that
 * is set for the other would start a cell. */
void marks_put_text(struct buf *out, const char *text, char separator)
{
    const char *quote =
        strpbrk(text, ",;\"") != NULL || strchr(text, separator) != NULL ? "\"" : "";
    bool at_start = true;

    buf_puts(out, quote);
    for (; *text != '\0'; text++) {
        if (at_start && strchr("=+-@", *text) != NULL)
            buf_putc(out, '\'');
        if (*text == '"')
            buf_putc(out, '"');
        buf_putc(out, *text);
        at_start = strchr(at_start ? ",; \"" : ",;", *text) != NULL;
    }
    buf_puts(out, quote);
}

/* In whole numbers, since the console's locale must not choose the decimal point. */
void marks_put_number(struct buf *out, double number, int decimals, char point)
{
    long long scale = llround(pow(10, decimals));
    long long units = llround(number * (double)scale);

    buf_put_int(out, units / scale);
    if (decimals > 0)
        buf_printf(out, "%c%0*lld", point, decimals, units % scale);
}

/* The header if `row` is NULL. */
static void marks_put_line(struct buf *out, const json_t *row, size_t count, char separator)
{
    for (size_t i = 0; i < count; i++) {
        const json_t *value = json_object_get(row, columns[i].key);
        if (i > 0)
            buf_putc(out, separator);
        if (row == NULL)
            buf_puts(out, columns[i].key);
        else if (json_is_string(value))
            marks_put_text(out, json_string_value(value), separator);
        else if (json_is_number(value))
            marks_put_number(out, json_number_value(value), columns[i].decimals,
                             marks_point(separator));
    }
    buf_puts(out, "\r\n");
}

void marks_write_csv(struct buf *out, const json_t *rows, enum marks_format format)
{
    char separator = marks_open_csv(out, format);
    size_t count =
        COUNT_OF(columns) -
        (json_object_get(json_array_get(rows, 0), "points") != NULL && format != MARKS_MOODLE
             ? 0
             : 2); /* those of a cup */

    /* Where there are no marks, Moodle gets no empty columns for them. */
    while (format == MARKS_MOODLE && json_array_size(rows) > 0 &&
           !json_is_number(json_object_get(json_array_get(rows, 0), columns[count - 1].key)))
        count--;
    marks_put_line(out, NULL, count, separator);
    for (size_t i = 0; i < json_array_size(rows); i++)
        marks_put_line(out, json_array_get(rows, i), count, separator);
}

static bool moodle_has_any(const json_t *rows, const char *key)
{
    for (size_t i = 0; i < json_array_size(rows); i++)
        if (*link_field(json_array_get(rows, i), key) != '\0')
            return true;
    return false;
}

void moodle_sift(json_t *rows, const char *marked, enum lang lang, struct buf *notes)
{
    bool by_id = !moodle_has_any(rows, "email") && moodle_has_any(rows, "id");
    const char *key = by_id ? "id" : "email";
    json_t *all = xchecked(json_copy(rows)), *row;
    size_t i, unmarked = 0;

    json_array_clear(rows);
    json_array_foreach (all, i, row) {
        const char *real_name = link_field(row, "real_name");
        if (!json_is_number(json_object_get(row, marked)))
            unmarked++;
        else if (*link_field(row, key) != '\0')
            json_array_append(rows, row);
        else
            buf_printf(
                notes,
                IN_LANG(
                    lang, "%s has no `%s` and is left out: enter that mark in Moodle by hand.\n",
                    "%s n'a pas d'« %s », et n'y figure pas : saisissez sa note dans Moodle.\n"),
                *real_name != '\0' ? real_name : link_field(row, "name"), key);
    }
    json_decref(all);
    if (unmarked > 0)
        buf_printf(
            notes,
            IN_LANG(
                lang,
                "rows with no mark, left out since an empty grade erases the one in Moodle: %zu\n",
                "lignes sans note, omises car une note vide efface celle de Moodle : %zu\n"),
            unmarked);
    buf_puts(
        notes,
        by_id
            ? IN_LANG(
                  lang,
                  "no row has an `email` to map: in Moodle's import, map `id` to the ID number\n",
                  "aucune ligne n'a d'« email » : dans l'import de Moodle, associez « id » au numéro d'identification\n")
            : IN_LANG(lang, "in Moodle's import, map `email` to the user's email address\n",
                      "dans l'import de Moodle, associez « email » à l'adresse de courriel\n"));
}
