/* Feeding libcsv a line at a time, so that each row knows its line. */
#include <csv.h>
#include <utf8proc.h>

#include "cornetctl/cornetctl.h"

struct reading {
    struct table table;
    struct row row; /* under way; its line is 0 between rows */
    struct buf cells;
};

void table_tidy(struct buf *text)
{
    enum { BYTE_ORDER_MARK = 0xfeff, REPLACEMENT = 0xfffd };
    const char *at = buf_string(text);
    const char *end = at + text->length;
    struct buf out = {0};

    for (int32_t before = 0, character; at < end; before = character) {
        character = text_next(&at);
        if (character == 0 || (character >= 0x80 && character < 0xa0))
            text_put(&out, REPLACEMENT);
        else if (character != BYTE_ORDER_MARK && !(character == '\n' && before == '\r'))
            text_put(&out, character == '\r' ? '\n' : character);
    }
    if (out.length == 0 || out.data[out.length - 1] != '\n')
        buf_putc(&out, '\n');
    buf_free(text);
    *text = out;
}

static void table_put_words(struct buf *out, char *text)
{
    const char *gap = "";

    for (const char *word; (word = strsep(&text, " ")) != NULL;) {
        if (*word == '\0')
            continue;
        buf_puts(out, gap);
        buf_puts(out, word);
        gap = " ";
    }
}

static void table_put_clean(struct buf *out, char *text)
{
    for (char *end = text; (end = strchr(end, '\n')) != NULL;)
        *end = ' ';
    if (!text_clean(text))
        abort(); /* UTF-8 that is cut at ASCII characters is still UTF-8 */
    char *composed = xchecked(utf8proc_NFC((const uint8_t *)text));
    table_put_words(out, composed);
    free(composed);
}

static void table_on_cell(void *text, size_t length, void *context)
{
    struct reading *reading = context;
    size_t before = reading->cells.length;

    if (reading->row.width == TABLE_COLUMNS_MAX)
        return;
    reading->row.width++;
    if (length > 0)
        table_put_clean(&reading->cells, text);
    if (reading->cells.length > before)
        reading->row.used = reading->row.width;
    buf_putc(&reading->cells, '\0');
}

static void table_on_row(int terminator, void *context)
{
    struct reading *reading = context;
    struct table *table = &reading->table;

    if (reading->row.used > 0) {
        reading->row.cells = xmemdup(reading->cells.data, reading->cells.length);
        table->rows = xgrow(table->rows, table->count, sizeof *table->rows);
        table->rows[table->count++] = reading->row;
    }
    reading->row = (struct row){0};
    reading->cells.length = 0;
}

struct table table_parse(const char *text, char separator, size_t limit)
{
    enum { OPTIONS = CSV_APPEND_NULL | CSV_REPALL_NL, GROWTH = 65536 };
    struct reading reading = {0};
    struct csv_parser parser;

    csv_init(&parser, OPTIONS);
    csv_set_delim(&parser, (unsigned char)separator);
    csv_set_blk_size(&parser, GROWTH);
    for (int line = 1; *text != '\0' && reading.table.count < limit; line++) {
        size_t length = strcspn(text, "\n") + 1;
        bool continued = reading.row.line != 0;

        /* A stray quote is harmless within its line. Beyond, it could swallow students. */
        csv_set_opts(&parser, continued ? OPTIONS | CSV_STRICT : OPTIONS);
        if (!continued)
            reading.row.line = line;
        if (csv_parse(&parser, text, length, table_on_cell, table_on_row, &reading) != length)
            break;
        text += length;
    }
    reading.table.open_quote = reading.row.line;
    csv_free(&parser);
    buf_free(&reading.cells);
    return reading.table;
}

void table_free(struct table *table)
{
    for (size_t i = 0; i < table->count; i++)
        free(table->rows[i].cells);
    free(table->rows);
    *table = (struct table){0};
}

const char *table_cell(const struct row *row, int column)
{
    const char *cell = row->cells;

    if (column < 0 || column >= row->used)
        return "";
    while (column-- > 0)
        cell += strlen(cell) + 1;
    return cell;
}
