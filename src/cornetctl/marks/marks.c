/* Computing a mark, and writing cells that a spreadsheet will not run. */
#include "cornetctl/marks/marks.h"

#include <math.h>
#include <stdbool.h>

#include "base/alloc.h"
#include "cornetctl/line.h"
#include "cornetctl/link.h"
#include "games/rules.h"

static const struct column {
    const char *key;
    int decimals;
} columns[] = {
    {"id"},    {"email"},    {"real_name"},           {"name"}, {"rank"}, {"games"},
    {"score"}, {"skill", 4}, {"mark", MARK_DECIMALS},
};

int64_t marks_skill_units(double skill)
{
    return llround(skill * 10000);
}

double marks_compute(double skill, int64_t games, double par)
{
    double exact = (double)marks_skill_units(skill) / 10000;

    return round(100 * FULL_MARK * exact / ((double)games * par)) / 100;
}

/* Working one out can take a second, and the desk's threads ask again and again. */
static double marks_par_of(struct rules rules)
{
    static _Atomic double known[RULES_MAX];

    if (known[rules.index] == 0) {
        struct coach *coach = coach_new();
        known[rules.index] = coach_par(coach, rules);
        coach_free(coach);
    }
    return known[rules.index];
}

double marks_par(const json_t *tournament)
{
    struct rules rules;
    bool marked = json_is_true(json_object_get(tournament, "marked")) &&
                  rules_parse(link_field(tournament, "rules"), &rules);

    return marked ? marks_par_of(rules) : 0;
}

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
    size_t count = COUNT_OF(columns);

    /* Where there are no marks, Moodle gets no empty columns for them. */
    while (format == MARKS_MOODLE && json_array_size(rows) > 0 &&
           !json_is_number(json_object_get(json_array_get(rows, 0), columns[count - 1].key)))
        count--;
    marks_put_line(out, NULL, count, separator);
    for (size_t i = 0; i < json_array_size(rows); i++)
        marks_put_line(out, json_array_get(rows, i), count, separator);
}
