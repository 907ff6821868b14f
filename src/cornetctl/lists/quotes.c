/* A table's cells have lost their line breaks, so the text is read again to see them. */
#include <csv.h>

#include "cornetctl/lists/private.h"

struct scan {
    const struct reading *reading;
    int line, column;
    int opened, closed; /* the lines of the first stray pair, or 0 */
};

static int quotes_count(const char *text, size_t length, char wanted)
{
    int count = 0;

    for (size_t i = 0; i < length; i++)
        count += text[i] == wanted;
    return count;
}

static bool scan_is_in_field(const struct scan *scan)
{
    const struct row *header = scan->reading->header;

    for (int field = 0; field < FIELDS; field++)
        if (scan->reading->columns[field] == scan->column)
            return header == NULL || scan->line > header->line;
    return false;
}

/* An address or a comment may hold anything, unless its lines have just the separators of rows. */
static bool scan_sees_rows(const struct scan *scan, const char *cell)
{
    const struct row *header = scan->reading->header;
    char separator = scan->reading->separator;
    int full = header != NULL ? header->width - 1 : 0;
    size_t length = strcspn(cell, "\n");
    bool ends_row = quotes_count(cell, length, separator) == full - scan->column;

    while (full > 0 && cell[length] != '\0') {
        cell += length + 1;
        length = strcspn(cell, "\n");
        int count = quotes_count(cell, length, separator);
        if (count == full || (ends_row && cell[length] == '\0' && count >= scan->column))
            return cell[length] != '\0' || ends_row;
    }
    return false;
}

static void scan_on_cell(void *text, size_t length, void *context)
{
    struct scan *scan = context;
    int breaks = quotes_count(text, length, '\n');

    if (breaks > 0 && scan->opened == 0 &&
        (scan_is_in_field(scan) ? breaks > 1 || strchr(text, scan->reading->separator) != NULL
                                : scan_sees_rows(scan, text))) {
        scan->opened = scan->line;
        scan->closed = scan->line + breaks;
    }
    scan->line += breaks;
    scan->column++;
}

static void scan_on_row(int terminator, void *context)
{
    struct scan *scan = context;

    scan->line++;
    scan->column = 0;
}

bool quotes_check(const struct reading *reading, const char *text, struct fault *fault)
{
    enum { GROWTH = 65536 };
    struct scan scan = {.reading = reading, .line = 1};
    struct csv_parser parser;

    csv_init(&parser, CSV_APPEND_NULL | CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)reading->separator);
    csv_set_blk_size(&parser, GROWTH);
    csv_parse(&parser, text, strlen(text), scan_on_cell, scan_on_row, &scan);
    csv_free(&parser);
    return scan.opened == 0 ||
           FAULT(fault, scan.opened,
                 "a double quote opened here is only closed on line %d, which makes one cell of "
                 "several rows. Remove both quotes, or put the cell on one line.",
                 "un guillemet ouvert ici n'est refermé qu'à la ligne %d, ce qui réunit plusieurs "
                 "lignes en une cellule. Supprimez les deux guillemets, ou mettez la cellule sur "
                 "une seule ligne.",
                 scan.closed);
}
