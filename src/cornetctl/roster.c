/* Finding a class list's separator and header, then checking each student's row. */
#include "cornetctl/roster.h"

#include <regex.h>
#include <stdlib.h>
#include <strings.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "base/text.h"
#include "cornetctl/encoding.h"
#include "cornetctl/header.h"

enum { HEADER_ROWS = 50, ID_BYTES = 64, NAME_BYTES = 200, EMAIL_BYTES = 254 };

/* Bounds the memory taken, with room for titles and repeated headers. */
enum { ROWS_MAX = 2 * ROSTER_STUDENTS_MAX };

/* How a file is laid out. */
struct layout {
    char separator;
    int score;     /* of the header; 0 if there is none */
    size_t header; /* its place among the rows */
    int width;     /* of the widest row */
    int columns[FIELDS];
};

static struct layout roster_try_separator(const char *text, char separator)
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
static char roster_take_separator(char *text)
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
static struct layout roster_find_layout(char *text)
{
    char declared = roster_take_separator(text);

    if (declared != 0)
        return roster_try_separator(text, declared);
    struct layout best = roster_try_separator(text, ';');
    for (const char *separator = "\t,|"; *separator != '\0'; separator++) {
        struct layout other = roster_try_separator(text, *separator);
        bool wider = other.width > best.width && (best.score == 0 || *separator != ',');
        if (other.score > best.score || (other.score == best.score && wider))
            best = other;
    }
    return best;
}

/* Without the ="..." or the apostrophe that shields leading zeros from a spreadsheet. */
static char *roster_copy_id(const char *cell)
{
    size_t length = strlen(cell);

    if (length >= 3 && strncmp(cell, "=\"", 2) == 0 && cell[length - 1] == '"')
        return xasprintf("%.*s", (int)length - 3, cell + 2);
    return xstrdup(cell + (*cell == '\''));
}

static struct roster_entry roster_entry(const struct row *row, const int columns[FIELDS])
{
    const char *whole = table_cell(row, columns[FIELD_WHOLE_NAME]);
    const char *last = table_cell(row, columns[FIELD_LAST_NAME]);
    const char *first = table_cell(row, columns[FIELD_FIRST_NAME]);

    return (struct roster_entry){
        .line = row->line,
        .id = roster_copy_id(table_cell(row, columns[FIELD_ID])),
        .real_name = xasprintf("%s%s%s%s", whole, last, *last && *first ? " " : "", first),
        .email = xstrdup(table_cell(row, columns[FIELD_EMAIL])),
    };
}

static bool roster_matches(const char *text, const char *pattern)
{
    regex_t compiled;

    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        abort();
    bool matches = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return matches;
}

static bool roster_check_sizes(const struct roster_entry *entry, struct fault *fault)
{
    return (strlen(entry->id) <= ID_BYTES && strlen(entry->real_name) <= NAME_BYTES &&
            strlen(entry->email) <= EMAIL_BYTES) ||
           FAULT(fault, entry->line,
                 "a cell is too long: an id holds %d bytes at most, a name %d and an email %d.",
                 "une cellule est trop longue : la limite est de %d octets pour un identifiant, "
                 "de %d pour un nom et de %d pour un courriel.",
                 ID_BYTES, NAME_BYTES, EMAIL_BYTES);
}

static bool roster_check_name(const char *name, int line, struct fault *fault)
{
    if (*name == '\0')
        return FAULT(fault, line, "there is no name. Fill it in, or remove the line.",
                     "il manque le nom. Complétez la ligne ou supprimez-la.");
    if (strstr(name, "\ufffd") != NULL || strstr(name, "Ã©") != NULL || strstr(name, "Ã¨") != NULL)
        return FAULT(fault, line, "the accents of \"%s\" were damaged. Export the list again.",
                     "les accents de « %s » sont abîmés. Exportez de nouveau la liste.", name);
    if (header_is_caption(name) || roster_matches(name, "[^ ]@[^ ]+\\.|[0-9]+/[0-9]+/[0-9]"))
        return FAULT(fault, line,
                     "\"%s\" does not look like a name. Correct the line, or remove it.",
                     "« %s » ne ressemble pas à un nom. Corrigez la ligne ou supprimez-la.", name);
    return true;
}

static bool roster_check_entry(const struct roster_entry *entry, struct fault *fault)
{
    if (!roster_check_sizes(entry, fault) ||
        !roster_check_name(entry->real_name, entry->line, fault))
        return false;
    if (roster_matches(entry->id, "^[0-9]([.,][0-9]+)?[eE][+][0-9]+$"))
        return FAULT(
            fault, entry->line,
            "a spreadsheet has rounded the id \"%s\". Format its column as text.",
            "un tableur a arrondi l'identifiant « %s ». Mettez sa colonne au format texte.",
            entry->id);
    if (*entry->email != '\0' && strchr(entry->email, '@') == NULL)
        return FAULT(fault, entry->line,
                     "\"%s\" is not an email address. Correct the cell, or empty it.",
                     "« %s » n'est pas une adresse de courriel. Corrigez la cellule ou videz-la.",
                     entry->email);
    return true;
}

static bool roster_add(struct roster *roster, const struct row *row, const int columns[FIELDS],
                       struct fault *fault)
{
    if (roster->count == ROSTER_STUDENTS_MAX)
        return FAULT(fault, row->line, "a list holds 10,000 students at most.",
                     "une liste ne peut pas dépasser 10 000 élèves.");
    roster->entries = xgrow(roster->entries, roster->count, sizeof *roster->entries);
    roster->entries[roster->count] = roster_entry(row, columns);
    return roster_check_entry(&roster->entries[roster->count++], fault);
}

/* Some programs leave out a row's last cells when they are empty, as an email may be. */
static bool roster_check_width(const struct row *row, const struct row *header,
                               const int columns[FIELDS], struct fault *fault)
{
    bool fits = row->used <= header->width;

    for (int field = 0; field < FIELDS; field++)
        fits &= field == FIELD_EMAIL || columns[field] < row->width;
    return fits || FAULT(fault, row->line,
                         "the number of cells is %d, but the header has %d. Check the separators, "
                         "or remove the line.",
                         "le nombre de cellules est de %d, contre %d dans l'en-tête. Vérifiez les "
                         "séparateurs ou supprimez la ligne.",
                         row->width, header->width);
}

/* Lists that were pasted together, or laid out in pages, repeat their header. */
static bool roster_repeats(const struct row *row, const struct row *header)
{
    for (int column = 0; column < header->used; column++)
        if (strcmp(table_cell(row, column), table_cell(header, column)) != 0)
            return false;
    return true;
}

static bool roster_read_columns(struct roster *roster, const struct table *table,
                                struct layout *layout, struct fault *fault)
{
    const struct row *header = &table->rows[layout->header];

    if (!header_read(header, layout->columns, fault))
        return false;
    buf_printf(
        &roster->summary,
        IN_LANG(fault->lang, "The header is on line %d.\n", "L'en-tête est à la ligne %d.\n"),
        header->line);
    header_describe(header, layout->columns, fault->lang, &roster->summary);
    for (const struct row *row = header + 1; row < table->rows + table->count; row++)
        if (!roster_repeats(row, header) &&
            !(roster_check_width(row, header, layout->columns, fault) &&
              roster_add(roster, row, layout->columns, fault)))
            return false;
    return true;
}

/* A first line that stands apart from the next two may well be a title. */
static bool roster_opens_with_title(const struct table *table)
{
    const struct row *rows = table->rows;

    return table->count >= 3 && rows[1].line - rows[0].line > rows[2].line - rows[1].line;
}

static bool roster_read_names(struct roster *roster, const struct table *table, struct fault *fault)
{
    static const int columns[FIELDS] = {NO_COLUMN, 0, NO_COLUMN, NO_COLUMN, NO_COLUMN};

    buf_puts(&roster->summary,
             IN_LANG(fault->lang, "There is no header: each line is a whole name.\n",
                     "Il n'y a pas d'en-tête : chaque ligne est un nom complet.\n"));
    if (roster_opens_with_title(table))
        return FAULT(fault, table->rows[0].line,
                     "is this a title or a student? Put a line \"Name\" above the first student.",
                     "est-ce un titre ou un élève ? Ajoutez une ligne « Nom » au-dessus du premier "
                     "élève.");
    for (const struct row *row = table->rows; row < table->rows + table->count; row++) {
        if (row->used > 1)
            return FAULT(fault, row->line,
                         "there are several columns, but no known header. Put one above the "
                         "students, with Name, or with Id, Last name, First name, Email.",
                         "il y a plusieurs colonnes, mais aucun en-tête connu. Ajoutez-en un "
                         "au-dessus des élèves, avec Nom, ou avec Id, Nom, Prénom, Courriel.");
        if (!roster_add(roster, row, columns, fault))
            return false;
    }
    return true;
}

/* An id or an email, and the line that it is on. */
struct key {
    const char *text;
    int line;
};

static int roster_compare_keys(const void *a, const void *b)
{
    const struct key *one = a;
    const struct key *other = b;
    int order = strcasecmp(one->text, other->text);

    return order != 0 ? order : one->line - other->line;
}

/* The server knows a returning student by these, so two rows that shared one would be merged. */
static bool roster_check_unique(const struct roster *roster, enum field field, struct fault *fault)
{
    struct key *keys = xcalloc(roster->count, sizeof *keys);
    bool ok = true;

    for (size_t i = 0; i < roster->count; i++) {
        const struct roster_entry *entry = &roster->entries[i];
        keys[i] = (struct key){field == FIELD_ID ? entry->id : entry->email, entry->line};
    }
    qsort(keys, roster->count, sizeof *keys, roster_compare_keys);
    for (size_t i = 1; ok && i < roster->count; i++)
        if (*keys[i].text != '\0' && strcasecmp(keys[i].text, keys[i - 1].text) == 0)
            ok = FAULT(fault, keys[i].line,
                       "\"%s\" is already on line %d. Two students cannot share an id or an email.",
                       "« %s » figure déjà à la ligne %d. Deux élèves ne peuvent avoir ni le même "
                       "identifiant ni le même courriel.",
                       keys[i].text, keys[i - 1].line);
    free(keys);
    return ok;
}

static bool roster_read_table(struct roster *roster, const struct table *table,
                              struct layout *layout, struct fault *fault)
{
    if (table->open_quote != 0)
        return FAULT(fault, table->open_quote, "a double quote is opened and never closed.",
                     "un guillemet est ouvert sans être refermé.");
    if (!(layout->score > 0 ? roster_read_columns(roster, table, layout, fault)
                            : roster_read_names(roster, table, fault)))
        return false;
    if (table->count == ROWS_MAX)
        return FAULT(fault, 0, "the file has too many rows.", "le fichier a trop de lignes.");
    if (roster->count == 0)
        return FAULT(fault, 0, "the list has no student.", "la liste ne contient aucun élève.");
    return roster_check_unique(roster, FIELD_ID, fault) &&
           roster_check_unique(roster, FIELD_EMAIL, fault);
}

static const char *roster_name_separator(const struct layout *layout, enum lang lang)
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

bool roster_parse(struct roster *roster, const char *bytes, size_t length, struct fault *fault)
{
    struct buf text = {0};
    const char *encoding = encoding_decode(bytes, length, &text, fault);
    bool ok = encoding != NULL;

    if (ok) {
        struct layout layout = roster_find_layout(buf_string(&text));
        struct table table = table_parse(buf_string(&text), layout.separator, ROWS_MAX);
        buf_printf(&roster->summary,
                   IN_LANG(fault->lang, "The file is in %s, with %s.\n",
                           "Le fichier est en %s, avec %s.\n"),
                   encoding, roster_name_separator(&layout, fault->lang));
        ok = roster_read_table(roster, &table, &layout, fault);
        table_free(&table);
    }
    buf_free(&text);
    return ok;
}

void roster_free(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        free(roster->entries[i].id);
        free(roster->entries[i].real_name);
        free(roster->entries[i].email);
    }
    free(roster->entries);
    buf_free(&roster->summary);
    *roster = (struct roster){0};
}
