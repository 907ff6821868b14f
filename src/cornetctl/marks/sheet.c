/* The original is never converted. ICU reads it a character at a time, and libcsv, fed the same as
 * in table.c, says where each cell ends: so both agree on what a row is. */
#include <csv.h>

#include "cornetctl/marks/private.h"

enum { BYTE_ORDER_MARK = 0xfeff, ASCII_END = 0x80 };

struct scan {
    struct sheet *sheet;
    struct cell_span cell; /* under way */
    bool begun, ended;
};

/* The name under which to write amid the file, with no byte order mark. NULL for an encoding in
 * which bytes mean what earlier ones have said. */
static const char *sheet_writing(const struct sheet *sheet)
{
    bool little = sheet->end > sheet->at && (unsigned char)*sheet->at == 0xff;

    switch (ucnv_getType(sheet->reader)) {
    case UCNV_UTF16:
        return little ? "UTF-16LE" : "UTF-16BE";
    case UCNV_UTF32:
        return little ? "UTF-32LE" : "UTF-32BE";
    case UCNV_UTF16_LittleEndian:
        return "UTF-16LE";
    case UCNV_UTF16_BigEndian:
        return "UTF-16BE";
    case UCNV_UTF32_LittleEndian:
    case UCNV_UTF32_BigEndian:
    case UCNV_UTF8:
    case UCNV_US_ASCII:
    case UCNV_LATIN_1:
    case UCNV_SBCS:
    case UCNV_MBCS:
        return sheet->encoding;
    default:
        return NULL;
    }
}

bool sheet_open(struct sheet *sheet, const char *bytes, size_t length, const char *encoding,
                char separator, struct buf *out, struct fault *fault)
{
    UErrorCode error = U_ZERO_ERROR;

    *sheet = (struct sheet){bytes, bytes, bytes + length, 1, 0, separator, encoding, .out = out};
    sheet->reader = xchecked(ucnv_open(encoding, &error));
    const char *writing = sheet_writing(sheet);
    if (writing == NULL)
        return FAULT(fault, 0, "a file in %s cannot be filled in. Save it in UTF-8.",
                     "un fichier en %s ne peut pas être complété. Enregistrez-le en UTF-8.",
                     encoding);
    sheet->writer = xchecked(ucnv_open(writing, &error));
    ucnv_setFromUCallBack(sheet->writer, UCNV_FROM_U_CALLBACK_STOP, NULL, NULL, NULL, &error);
    return true;
}

static void sheet_copy_to(struct sheet *sheet, const char *place)
{
    buf_add(sheet->out, sheet->copied, (size_t)(place - sheet->copied));
    sheet->copied = place;
}

void sheet_close(struct sheet *sheet)
{
    sheet_copy_to(sheet, sheet->end);
    ucnv_close(sheet->reader);
    ucnv_close(sheet->writer);
    free(sheet->cells);
}

static bool sheet_encode(const struct sheet *sheet, const char *text, struct buf *out)
{
    size_t room = 4 * strlen(text) + 1;
    UErrorCode error = U_ZERO_ERROR;

    buf_grow(out, room);
    int32_t size = ucnv_fromAlgorithmic(sheet->writer, UCNV_UTF8, out->data + out->length,
                                        (int32_t)room, text, -1, &error);
    if (U_SUCCESS(error))
        out->length += (size_t)size;
    return U_SUCCESS(error);
}

bool sheet_can_hold(const struct sheet *sheet, const char *text)
{
    struct buf trial = {0};
    bool held = sheet_encode(sheet, text, &trial);

    buf_free(&trial);
    return held;
}

/* The next character as a parser needs it: '\n' for a line's end, 'x' for any outside ASCII, and 0
 * for one that table_tidy drops. */
static char sheet_next(struct sheet *sheet)
{
    UErrorCode error = U_ZERO_ERROR;
    UChar32 before = sheet->last;
    UChar32 character = ucnv_getNextUChar(sheet->reader, &sheet->at, sheet->end, &error);

    sheet->last = character;
    if (U_FAILURE(error))
        sheet->at = sheet->end;
    if (character == BYTE_ORDER_MARK || (character == '\n' && before == '\r'))
        return 0;
    if (character == '\r' || character == '\n') {
        sheet->line++;
        return '\n';
    }
    return (char)(character > 0 && character < ASCII_END ? character : 'x');
}

static void scan_on_cell(void *text, size_t length, void *context)
{
    struct scan *scan = context;
    struct sheet *sheet = scan->sheet;

    sheet->cells = xgrow(sheet->cells, (size_t)sheet->width, sizeof *sheet->cells);
    sheet->cells[sheet->width++] = scan->cell;
    scan->cell = (struct cell_span){sheet->at, sheet->at};
    scan->begun = false;
}

static void scan_on_row(int terminator, void *context)
{
    ((struct scan *)context)->ended = true;
}

static void scan_step(struct scan *scan, struct csv_parser *parser)
{
    struct sheet *sheet = scan->sheet;
    int width = sheet->width;
    char character = sheet_next(sheet);

    if (character == 0 && scan->cell.start == scan->cell.end)
        scan->cell.start = sheet->at;
    if (character != 0 && character != ' ' && !scan->begun) {
        scan->cell.quoted = character == '"';
        scan->begun = true;
    }
    if (character != 0)
        csv_parse(parser, &character, 1, scan_on_cell, scan_on_row, scan);
    if (sheet->width == width)
        scan->cell.end = sheet->at;
}

void sheet_seek(struct sheet *sheet, int line)
{
    struct csv_parser parser;

    while (sheet->line < line && sheet->at < sheet->end)
        sheet_next(sheet);
    struct scan scan = {sheet, {sheet->at, sheet->at}};
    free(sheet->cells);
    sheet->cells = NULL;
    sheet->width = 0;
    csv_init(&parser, CSV_REPALL_NL);
    csv_set_delim(&parser, (unsigned char)sheet->separator);
    while (!scan.ended && sheet->at < sheet->end)
        scan_step(&scan, &parser);
    csv_fini(&parser, scan_on_cell, scan_on_row, &scan);
    csv_free(&parser);
}

void sheet_append(struct sheet *sheet, int width, const char *text)
{
    const char *end = sheet->cells[MIN(width, sheet->width) - 1].end;

    sheet_copy_to(sheet, end);
    for (; sheet->width < width; sheet->width++) {
        sheet->cells = xgrow(sheet->cells, (size_t)sheet->width, sizeof *sheet->cells);
        sheet->cells[sheet->width] = (struct cell_span){end, end};
        sheet_encode(sheet, (char[]){sheet->separator, '\0'}, sheet->out);
    }
    sheet_encode(sheet, text, sheet->out);
}

void sheet_set(struct sheet *sheet, int column, const char *text)
{
    if (column >= sheet->width) {
        sheet_append(sheet, column + 1, text);
        return;
    }
    const struct cell_span *cell = &sheet->cells[column];
    char *written = xasprintf(cell->quoted ? "\"%s\"" : "%s", text);
    sheet_copy_to(sheet, cell->start);
    sheet_encode(sheet, written, sheet->out);
    sheet->copied = cell->end;
    free(written);
}

void sheet_drop(struct sheet *sheet)
{
    struct sheet ahead = *sheet;

    sheet_copy_to(sheet, sheet->cells[0].start);
    sheet->copied = sheet->at < sheet->end && sheet_next(&ahead) == 0 ? ahead.at : sheet->at;
}
