/* Both kinds of workbook are XML in a zip file, which libzip and expat read as a stream. Empty rows
 * and cells are only counted, so those at the end of a sheet cost nothing. */
#include <expat.h>
#include <locale.h>
#include <zip.h>

#include "cornetctl/lists/private.h"

enum { DIGITS_MAX = 20, FORMATS_MAX = 4096, ROWS_MAX = 1 << 20, PARSER_BYTES_MAX = 8 * MEGABYTE };

struct unpacking {
    struct workbook *book;
    zip_t *zip;
    uint64_t unpacked, kept; /* bytes of XML, and of text */
    bool too_large, damaged;

    char **strings; /* that the cells of an .xlsx share */
    size_t string_count;
    char *strings_part;
    uint8_t format_digits[FORMATS_MAX], style_digits[FORMATS_MAX]; /* of a format such as 00000 */
    long styles; /* of cells, so far, plus 1; 0 before their list */
    int digits;  /* that the cell under way shows at least */

    struct worksheet *sheet;
    int *widths;                 /* of each of its lines */
    long lines, row, rows;       /* written; the row under way, from 0; its repeats */
    long width, column, columns; /* the same for the cells of that row */
    struct buf line, text;       /* that row, and its cell under way */
    enum { TEXT, FIGURE, SHARED } kind;
    int inside, aside; /* how deep in a cell's text, and in a note about it */
};

/* Expat would take any memory for one endless tag, or for endless nesting. */
static _Thread_local size_t parser_bytes;

static void *parser_realloc(void *pointer, size_t size)
{
    return (parser_bytes += size) <= PARSER_BYTES_MAX ? realloc(pointer, size) : NULL;
}

static void *parser_malloc(size_t size)
{
    return parser_realloc(NULL, size);
}

static const char *xml_name(const char *name)
{
    return strchr(name, ':') != NULL ? strchr(name, ':') + 1 : name;
}

static const char *xml_attribute(const char **attributes, const char *name)
{
    for (; *attributes != NULL; attributes += 2)
        if (strcmp(xml_name(*attributes), name) == 0)
            return attributes[1];
    return "";
}

static long xml_count(const char **attributes, const char *name, long usual)
{
    long count = strtol(xml_attribute(attributes, name), NULL, 10);

    return count > 0 ? MIN(count, ROWS_MAX + 1) : usual;
}

static bool unpacking_keep(struct unpacking *u, uint64_t bytes)
{
    u->too_large |= (u->kept += bytes) > 3ULL * ROSTER_MEGABYTES_MAX * MEGABYTE;
    return !u->too_large;
}

static void unpacking_on_text(void *context, const char *text, int length)
{
    struct unpacking *u = context;

    if (u->inside < 0 && u->aside == 0 && length > 1 && length <= DIGITS_MAX && *text == '0')
        u->digits = isdigit((unsigned char)text[1]) ? length : 0; /* a number, as it is shown */
    if (u->inside > 0 && u->aside == 0 && unpacking_keep(u, (uint64_t)length))
        buf_add(&u->text, text, (size_t)length);
}

static void unpacking_add_sheet(struct unpacking *u, const char *name, const char *part)
{
    u->too_large |= u->book->count == WORKBOOK_SHEETS_MAX;
    if (!unpacking_keep(u, strlen(name) + strlen(part)))
        return;
    u->sheet = &u->book->sheets[u->book->count++];
    *u->sheet = (struct worksheet){xstrdup(name), xstrdup(part)};
    text_clean(u->sheet->name);
}

/* Text that could start a formula gets an apostrophe. Moodle's lone "-" does not. */
static void unpacking_put_cell(struct buf *out, const char *text)
{
    const char *quote = strpbrk(text, ",;|\t\"") != NULL ? "\"" : "";
    bool formula = strchr("=+-@", *text) != NULL && text[strspn(text, "-0123456789.,")] != '\0';

    buf_printf(out, "%s%s", quote, formula ? "'" : "");
    for (; *text != '\0'; text++) {
        if (*text == '"')
            buf_putc(out, '"');
        buf_putc(out, *text == '\n' || *text == '\r' ? ' ' : *text);
    }
    buf_puts(out, quote);
}

/* A spreadsheet keeps 15 digits, and writes 0.1 with 17, or a long id as 2.2012345678E+10. */
static void unpacking_end_cell(struct unpacking *u)
{
    const char *text = buf_string(&u->text);
    size_t index = strtoul(text, NULL, 10);
    char number[sizeof "-1.23456789012345e-308"];

    if (u->kind == FIGURE && strpbrk(text, ".eE") != NULL) {
        snprintf(number, sizeof number, "%.15G", strtod(text, NULL));
        text = number;
    } else if (u->kind == FIGURE && isdigit((unsigned char)*text) &&
               (int)strlen(text) < u->digits) {
        snprintf(number, sizeof number, "%0*zu", u->digits, index);
        text = number;
    } else if (u->kind == SHARED && *text != '\0') {
        u->damaged |= index >= u->string_count;
        text = u->damaged ? "" : u->strings[index];
    }
    u->damaged |= u->column < u->width;
    for (long i = u->column; *text != '\0' && i < u->column + u->columns; i++) {
        u->too_large |= i >= TABLE_COLUMNS_MAX;
        if (u->damaged || !unpacking_keep(u, strlen(text)))
            break;
        buf_repeat(&u->line, ",", (int)(i - MAX(u->width - 1, 0)));
        unpacking_put_cell(&u->line, text);
        u->width = i + 1;
    }
    u->column += u->columns;
    u->text.length = 0;
}

static void unpacking_end_row(struct unpacking *u)
{
    u->damaged |= u->sheet == NULL || u->row < u->lines;
    u->too_large |= u->width > 0 && u->row + u->rows > ROWS_MAX;
    while (u->width > 0 && u->lines < u->row + u->rows && !u->damaged) {
        bool gap = u->lines < u->row;
        if (!unpacking_keep(u, gap ? 2 : u->line.length + 2))
            break;
        buf_printf(&u->sheet->csv, "%s\n", gap ? "" : buf_string(&u->line));
        u->widths = xgrow(u->widths, (size_t)u->lines, sizeof *u->widths);
        u->widths[u->lines++] = gap ? 0 : (int)u->width;
    }
    u->row += u->rows;
    u->width = u->column = 0;
    u->line.length = 0;
}

/* Gives every row the width of the widest, as a spreadsheet's own CSV has. */
static void unpacking_end_sheet(struct unpacking *u)
{
    struct buf padded = {0};
    int widest = 0;

    if (u->sheet == NULL)
        return;
    for (long i = 0; i < u->lines; i++)
        widest = MAX(widest, u->widths[i]);
    char *rest = buf_string(&u->sheet->csv);
    for (long i = 0; i < u->lines; i++) {
        int lacking = u->widths[i] > 0 ? widest - u->widths[i] : 0;
        if (!unpacking_keep(u, (uint64_t)lacking))
            break;
        buf_puts(&padded, strsep(&rest, "\n"));
        buf_repeat(&padded, ",", lacking);
        buf_puts(&padded, "\r\n");
    }
    buf_free(&u->sheet->csv);
    u->sheet->csv = padded;
    free(u->widths);
    u->widths = NULL;
    u->sheet = NULL;
    u->lines = u->row = 0;
}

static void ods_on_start(void *context, const char *tag, const char **attributes)
{
    struct unpacking *u = context;
    const char *name = xml_name(tag);

    if (u->aside > 0 || text_among(name, "annotation|shapes|frame")) {
        u->aside++;
    } else if (strcmp(name, "table") == 0) {
        unpacking_end_sheet(u);
        unpacking_add_sheet(u, xml_attribute(attributes, "name"), "");
    } else if (strcmp(name, "table-row") == 0) {
        u->rows = xml_count(attributes, "number-rows-repeated", 1);
    } else if (text_among(name, "table-cell|covered-table-cell")) {
        u->columns = xml_count(attributes, "number-columns-repeated", 1);
        u->kind = strcmp(xml_attribute(attributes, "value-type"), "float") == 0 ? FIGURE : TEXT;
        u->text.length = 0;
        buf_puts(&u->text, u->kind == FIGURE ? xml_attribute(attributes, "value") : "");
        u->digits = 0;
    } else if (u->kind == FIGURE && strcmp(name, "p") == 0) {
        u->inside = -1;
    } else if (u->kind == TEXT && text_among(name, "p|s|tab|line-break")) {
        u->inside += *name == 'p';
        unpacking_on_text(u, " ", u->text.length > 0);
    }
}

static void ods_on_end(void *context, const char *tag)
{
    struct unpacking *u = context;
    const char *name = xml_name(tag);

    if (u->aside > 0)
        u->aside--;
    else if (strcmp(name, "p") == 0)
        u->inside = 0;
    else if (text_among(name, "table-cell|covered-table-cell"))
        unpacking_end_cell(u);
    else if (strcmp(name, "table-row") == 0)
        unpacking_end_row(u);
    else if (strcmp(name, "table") == 0)
        unpacking_end_sheet(u);
}

static void xlsx_relate(struct unpacking *u, const char **attributes)
{
    const char *target = xml_attribute(attributes, "Target");
    char **part = strstr(xml_attribute(attributes, "Type"), "/sharedStrings") != NULL
                      ? &u->strings_part
                      : NULL;

    for (size_t i = 0; i < u->book->count; i++)
        if (strcmp(u->book->sheets[i].part, xml_attribute(attributes, "Id")) == 0)
            part = &u->book->sheets[i].part;
    if (part == NULL || !unpacking_keep(u, strlen(target)))
        return;
    free(*part);
    *part = *target == '/' ? xstrdup(target + 1) : xasprintf("xl/%s", target);
}

static void xlsx_start_cell(struct unpacking *u, const char **attributes)
{
    const char *type = xml_attribute(attributes, "t");
    long column = 0;

    for (const char *at = xml_attribute(attributes, "r");
         isupper((unsigned char)*at) && column < ROWS_MAX; at++)
        column = 26 * column + *at - 'A' + 1;
    u->column = column > 0 ? column - 1 : u->column;
    u->columns = 1;
    u->digits = u->style_digits[xml_count(attributes, "s", 0) % FORMATS_MAX];
    u->kind = strcmp(type, "s") == 0 ? SHARED : *type == '\0' || *type == 'n' ? FIGURE : TEXT;
}

/* The parts of an .xlsx have no element's name in common, so one pair of handlers reads them all.
 */
static void xlsx_on_start(void *context, const char *tag, const char **attributes)
{
    struct unpacking *u = context;
    const char *name = xml_name(tag);

    if (u->aside > 0 || text_among(name, "rPh|extLst|AlternateContent")) {
        u->aside++;
    } else if (text_among(name, "v|t")) {
        u->inside = 1;
    } else if (strcmp(name, "c") == 0) {
        xlsx_start_cell(u, attributes);
    } else if (strcmp(name, "row") == 0) {
        u->row = xml_count(attributes, "r", u->row + 1) - 1;
        u->rows = 1;
    } else if (strcmp(name, "sheet") == 0 && u->lines == 0) {
        unpacking_add_sheet(u, xml_attribute(attributes, "name"), xml_attribute(attributes, "id"));
        u->sheet = NULL;
    } else if (strcmp(name, "Relationship") == 0) {
        xlsx_relate(u, attributes);
    } else if (strcmp(name, "numFmt") == 0) {
        const char *code = xml_attribute(attributes, "formatCode");
        u->format_digits[xml_count(attributes, "numFmtId", 0) % FORMATS_MAX] =
            code[strspn(code, "0")] == '\0' ? (uint8_t)MIN(strlen(code), DIGITS_MAX) : 0;
    } else if (strcmp(name, "cellXfs") == 0) {
        u->styles = 1;
    } else if (strcmp(name, "xf") == 0 && u->styles > 0 && u->styles <= FORMATS_MAX) {
        u->style_digits[u->styles++ - 1] =
            u->format_digits[xml_count(attributes, "numFmtId", 0) % FORMATS_MAX];
    }
}

static void xlsx_on_end(void *context, const char *tag)
{
    enum { STRING_OVERHEAD = 32 };
    struct unpacking *u = context;
    const char *name = xml_name(tag);

    u->inside = 0;
    if (u->aside > 0) {
        u->aside--;
    } else if (strcmp(name, "c") == 0) {
        unpacking_end_cell(u);
    } else if (strcmp(name, "row") == 0) {
        unpacking_end_row(u);
    } else if (strcmp(name, "si") == 0 && unpacking_keep(u, STRING_OVERHEAD)) {
        u->strings = xgrow(u->strings, u->string_count, sizeof *u->strings);
        u->strings[u->string_count++] = xstrdup(buf_string(&u->text));
        u->text.length = 0;
    }
}

/* A part's stated size refuses an honest file at once, and the count of its bytes any other. */
static void unpacking_read(struct unpacking *u, const char *path, bool ods)
{
    static const XML_Memory_Handling_Suite memory = {parser_malloc, parser_realloc, free};
    const uint64_t limit = (uint64_t)WORKBOOK_MEGABYTES_MAX * MEGABYTE;
    char block[1 << 16];
    zip_stat_t part;

    u->damaged |= zip_stat(u->zip, path, 0, &part) != 0;
    u->too_large |= !u->damaged && part.size > limit - u->unpacked;
    zip_file_t *file = u->damaged || u->too_large ? NULL : zip_fopen_index(u->zip, part.index, 0);
    if (file == NULL) {
        u->damaged = true;
        return;
    }
    parser_bytes = 0;
    XML_Parser parser = xchecked(XML_ParserCreate_MM(NULL, &memory, NULL));
    XML_SetUserData(parser, u);
    XML_SetElementHandler(parser, ods ? ods_on_start : xlsx_on_start,
                          ods ? ods_on_end : xlsx_on_end);
    XML_SetCharacterDataHandler(parser, unpacking_on_text);
    XML_SetDefaultHandler(parser, NULL); /* which also leaves entities unexpanded */
    for (zip_int64_t length = 1; length > 0 && !u->damaged && !u->too_large;) {
        length = zip_fread(file, block, sizeof block);
        u->damaged |=
            length < 0 || XML_Parse(parser, block, (int)length, length == 0) != XML_STATUS_OK;
        u->unpacked += (uint64_t)MAX(length, 0);
        u->too_large |= u->unpacked > limit || parser_bytes > PARSER_BYTES_MAX;
    }
    XML_ParserFree(parser);
    zip_fclose(file);
}

static void xlsx_read(struct unpacking *u)
{
    unpacking_read(u, "xl/workbook.xml", false);
    unpacking_read(u, "xl/_rels/workbook.xml.rels", false);
    if (zip_name_locate(u->zip, "xl/styles.xml", 0) >= 0)
        unpacking_read(u, "xl/styles.xml", false);
    if (u->strings_part != NULL)
        unpacking_read(u, u->strings_part, false);
    for (size_t i = 0; i < u->book->count; i++) {
        u->sheet = &u->book->sheets[i];
        unpacking_read(u, u->sheet->part, false);
        unpacking_end_sheet(u);
    }
}

bool workbook_unpack(struct workbook *book, const struct buf *bytes, struct fault *fault)
{
    zip_source_t *source = xchecked(zip_source_buffer_create(bytes->data, bytes->length, 0, NULL));
    struct unpacking u = {book, zip_open_from_source(source, ZIP_RDONLY, NULL)};
    locale_t before = uselocale(xchecked(newlocale(LC_ALL_MASK, "C", NULL)));

    if (u.zip == NULL)
        zip_source_free(source);
    else if (zip_name_locate(u.zip, "content.xml", 0) >= 0)
        unpacking_read(&u, "content.xml", true);
    else
        xlsx_read(&u);
    zip_discard(u.zip);
    freelocale(uselocale(before));
    while (u.string_count > 0)
        free(u.strings[--u.string_count]);
    free(u.strings);
    free(u.strings_part);
    free(u.widths);
    buf_free(&u.line);
    buf_free(&u.text);
    if (u.too_large)
        return FAULT(
            fault, 0,
            "the workbook is over the limit of %d MB once unpacked, 10 MB of text, %d sheets or %d columns. Save the list alone as CSV.",
            "le classeur dépasse la limite de %d Mo une fois décompressé, 10 Mo de texte, %d feuilles ou %d colonnes. Enregistrez la liste seule en CSV.",
            WORKBOOK_MEGABYTES_MAX, WORKBOOK_SHEETS_MAX, TABLE_COLUMNS_MAX);
    return (!u.damaged && book->count > 0) ||
           FAULT(
               fault, 0,
               "this is no .xlsx or .ods workbook, or it is damaged or has a password. Open it in a spreadsheet, and save it as CSV.",
               "ce n'est pas un classeur .xlsx ou .ods, ou il est abîmé ou protégé par un mot de passe. Ouvrez-le dans un tableur, puis enregistrez-le au format CSV.");
}
