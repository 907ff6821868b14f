/* Finding a list's separator and header. */
#include "cornetctl/lists/private.h"

enum { HEADER_ROWS = 50 };

static struct layout layout_try_separator(const char *text, char separator)
{
    struct layout layout = {.separator = separator};
    struct table table = table_parse(text, separator, HEADER_ROWS);

    for (size_t i = 0; i < table.count; i++) {
        int score = header_score(&table.rows[i]);
        layout.width = MAX(layout.width, table.rows[i].width);
        if (score > layout.score) {
            layout.score = score;
            layout.header = i;
        }
    }
    table_free(&table);
    return layout;
}

/* Takes Excel's "sep=;" line, which is blanked so that lines keep their numbers. 0 if none. */
static char layout_take_separator(char *text)
{
    char *start = text + (*text == '"');

    if (strncasecmp(start, "sep=", 4) != 0 || start[4] == '\0' || !strchr(",;\t|", start[4]))
        return 0;
    char separator = start[4];
    memset(text, ' ', strcspn(text, "\n"));
    return separator;
}

/* The separator is the one that reveals the most headings, or else the most columns. Under a lone
 * heading, though, a comma is part of a name: "MARTIN, Léo". */
static struct layout layout_find(char *text)
{
    char declared = layout_take_separator(text);

    if (declared != 0)
        return layout_try_separator(text, declared);
    struct layout best = layout_try_separator(text, ';');
    for (const char *separator = "\t,|"; *separator != '\0'; separator++) {
        struct layout other = layout_try_separator(text, *separator);
        bool wider = other.width > best.width && (best.score == 0 || *separator != ',');
        if (other.score > best.score || (other.score == best.score && wider))
            best = other;
    }
    return best;
}

static const char *layout_name_separator(const struct layout *layout, enum lang lang)
{
    if (layout->width <= 1)
        return IN_LANG(lang, "one column", "une seule colonne");
    switch (layout->separator) {
    case ',':
        return IN_LANG(lang, "commas", "des virgules");
    case ';':
        return IN_LANG(lang, "semicolons", "des points-virgules");
    case '\t':
        return IN_LANG(lang, "tabs", "des tabulations");
    default:
        return IN_LANG(lang, "vertical bars", "des barres verticales");
    }
}

/* An export of Apogée describes itself at length before its table. That part is blanked, so that
 * lines keep their numbers, and returned, to be freed. It has no quotes, but a title may hold one.
 */
static char *layout_take_preamble(char *text)
{
    const char *marker = strstr(text, "XX-APO_VALEURS-XX");

    if (marker == NULL)
        marker = strstr(text, "XX_ETUDIANTS_XX");
    size_t length = marker != NULL ? (size_t)(strchr(marker, '\n') + 1 - text) : 0;
    char *preamble = xchecked(strndup(text, length));
    for (size_t i = 0; i < length; i++) {
        preamble[i] = text[i] == '"' ? ' ' : text[i];
        text[i] = text[i] == '\n' ? '\n' : ' ';
    }
    return preamble;
}

static bool layout_is_document(const char *bytes, size_t length)
{
    static const char *const magics[] = {
        "\xd0\xcf\x11\xe0", "%PDF", "{\\rtf", "<?xml", "<html", "<!DOCTYPE", "<table",
    };

    for (size_t i = 0; i < COUNT_OF(magics); i++)
        if (length >= strlen(magics[i]) && memcmp(bytes, magics[i], strlen(magics[i])) == 0)
            return true;
    return false;
}

/* Moodle's grading worksheet numbers its participants anew for each assignment. */
static void layout_drop_passing_ids(struct layout *layout)
{
    static const char word[] = "Participant";
    int *id = &layout->columns[FIELD_ID];

    if (header_column(layout_header(layout), "status|statut|grade|note") == NO_COLUMN)
        return;
    for (size_t i = layout->header + 1; i < layout->table.count; i++)
        if (strncasecmp(table_cell(&layout->table.rows[i], *id), word, strlen(word)) == 0)
            *id = NO_COLUMN;
}

static bool layout_read_columns(struct layout *layout, struct fault *fault)
{
    if (layout->table.open_quote != 0)
        return FAULT(fault, layout->table.open_quote, "a double quote is opened and never closed.",
                     "un guillemet est ouvert sans être refermé.");
    if (layout->score == 0) {
        for (int field = 0; field < FIELDS; field++)
            layout->columns[field] = field == FIELD_WHOLE_NAME ? 0 : NO_COLUMN;
        return true;
    }
    if (!header_read(layout_header(layout), layout->columns, fault))
        return false;
    memcpy(layout->headed, layout->columns, sizeof layout->headed);
    layout_drop_passing_ids(layout);
    return true;
}

bool layout_read(struct layout *layout, const char *bytes, size_t length, const char *encoding,
                 size_t rows, struct fault *fault)
{
    struct buf decoded = {0};

    if (layout_is_document(bytes, length))
        return FAULT(
            fault, 0,
            "this is an old workbook or a document. Open it in a spreadsheet, and save it as CSV, .xlsx or .ods.",
            "c'est un ancien classeur ou un document. Ouvrez-le dans un tableur, puis enregistrez-le au format CSV, .xlsx ou .ods.");
    encoding = encoding_convert(bytes, length, encoding, &decoded, fault);
    if (encoding != NULL) {
        table_tidy(&decoded);
        char *text = buf_string(&decoded);
        char *preamble = layout_take_preamble(text);
        *layout = layout_find(text);
        layout->preamble = table_parse(preamble, layout->separator, 2 * (size_t)TABLE_COLUMNS_MAX);
        free(preamble);
        layout->encoding = encoding;
        layout->table = table_parse(text, layout->separator, rows);
    }
    bool ok =
        encoding != NULL && layout_read_columns(layout, fault) &&
        quotes_check(&(struct reading){layout_header(layout), layout->separator, layout->columns},
                     buf_string(&decoded), fault);
    buf_free(&decoded);
    return ok;
}

void layout_free(struct layout *layout)
{
    table_free(&layout->table);
    table_free(&layout->preamble);
}

const struct row *layout_header(const struct layout *layout)
{
    return layout->score > 0 ? &layout->table.rows[layout->header] : NULL;
}

void layout_describe(const struct layout *layout, int group, enum lang lang, struct buf *out)
{
    const struct row *header = layout_header(layout);

    buf_printf(out,
               IN_LANG(lang, "The file is in %s, with %s.\n", "Le fichier est en %s, avec %s.\n"),
               layout->encoding, layout_name_separator(layout, lang));
    if (header == NULL) {
        buf_puts(out, IN_LANG(lang, "There is no header: each line is a whole name.\n",
                              "Il n'y a pas d'en-tête : chaque ligne est un nom complet.\n"));
        return;
    }
    buf_printf(out, IN_LANG(lang, "The header is on line %d.\n", "L'en-tête est à la ligne %d.\n"),
               header->line);
    header_describe(header, layout->columns, group, lang, out);
}
