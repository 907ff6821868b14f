/* Making a student of each row of a class list, and checking them. */
#include <regex.h>

#include "cornetctl/lists/private.h"

enum { ID_BYTES = 64, NAME_BYTES = 200, EMAIL_BYTES = 254 };

/* Bounds the memory taken, with room for titles and repeated headers. */
enum { ROWS_MAX = 2 * ROSTER_STUDENTS_MAX };

/* Without the ="...", the apostrophe or Brightspace's # that shields leading zeros. */
static char *roster_copy_id(const char *cell)
{
    size_t length = strlen(cell);

    if (length >= 3 && strncmp(cell, "=\"", 2) == 0 && cell[length - 1] == '"')
        return xasprintf("%.*s", (int)length - 3, cell + 2);
    return xstrdup(cell + (*cell == '\'' || *cell == '#'));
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

/* Any match has one of `signs`. Few cells do, and the others spare the compiling. */
static bool roster_matches(const char *text, const char *signs, const char *pattern)
{
    regex_t compiled;

    if (strpbrk(text, signs) == NULL)
        return false;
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
    if (*name == '#' || roster_matches(name, "@/", "[^ ]@[^ ]+\\.|[0-9]+/[0-9]+/[0-9]"))
        return FAULT(fault, line,
                     "\"%s\" does not look like a name. Correct the line, or remove it.",
                     "« %s » ne ressemble pas à un nom. Corrigez la ligne ou supprimez-la.", name);
    return true;
}

static bool roster_check_entry(const struct roster *roster, const struct roster_entry *entry,
                               struct fault *fault)
{
    if (!roster_check_sizes(entry, fault) ||
        !spelling_check_name(entry->real_name, roster->guessed, entry->line, fault) ||
        !spelling_check_text(entry->id, entry->line, fault) ||
        !spelling_check_text(entry->email, entry->line, fault) ||
        !(roster->nameless || roster_check_name(entry->real_name, entry->line, fault)))
        return false;
    if (roster_matches(entry->id, "+", "^[0-9]([.,][0-9]+)?[eE][+][0-9]+$"))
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
    roster->entries[roster->count].group = grouping_read(&roster->grouping, row);
    return roster_check_entry(roster, &roster->entries[roster->count++], fault);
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

/* A first line that stands apart from the next two may well be a title. */
static bool roster_opens_with_title(const struct table *table)
{
    const struct row *rows = table->rows;

    return table->count >= 3 && rows[1].line - rows[0].line > rows[2].line - rows[1].line;
}

static bool roster_check_lone_name(const struct row *row, struct fault *fault)
{
    return row->used == 1 ||
           FAULT(fault, row->line,
                 "there are several columns, but no known header. Put one above the "
                 "students, with Name, or with Id, Last name, First name, Email.",
                 "il y a plusieurs colonnes, mais aucun en-tête connu. Ajoutez-en un "
                 "au-dessus des élèves, avec Nom, ou avec Id, Nom, Prénom, Courriel.");
}

static bool roster_read_row(struct roster *roster, const struct layout *layout,
                            const struct row *row, struct fault *fault)
{
    const struct row *header = layout_header(layout);
    bool repeated = false;

    if (header == NULL && !roster_check_lone_name(row, fault))
        return false;
    if (titles_is_header(layout, row, &repeated) && !repeated)
        return titles_refuse_header(layout, row, fault);
    if (repeated)
        grouping_follow(&roster->grouping, row);
    if (repeated || nobody_is(layout, row, roster->count == 0)) {
        nobody_report(row, fault->lang, &roster->summary);
        return true;
    }
    if (header == NULL && row == layout->table.rows && roster_opens_with_title(&layout->table))
        return FAULT(fault, row->line,
                     "is this a title or a student? Put a line \"Name\" above the first student.",
                     "est-ce un titre ou un élève ? Ajoutez une ligne « Nom » au-dessus du premier "
                     "élève.");
    return (header == NULL || roster_check_width(row, header, layout->columns, fault)) &&
           roster_add(roster, row, layout->columns, fault);
}

/* An id or an email, and the line that it is on. */
struct key {
    char *folded;
    const char *text;
    int line;
};

static int roster_compare_keys(const void *a, const void *b)
{
    const struct key *one = a;
    const struct key *other = b;
    int order = strcmp(one->folded, other->folded);

    return order != 0 ? order : one->line - other->line;
}

/* The server knows a returning student by these, so two rows that shared one would be merged. */
static bool roster_check_unique(const struct roster *roster, enum clue clue, struct fault *fault)
{
    struct key *keys = xcalloc(roster->count, sizeof *keys);
    bool ok = true;

    for (size_t i = 0; i < roster->count; i++) {
        const struct roster_entry *entry = &roster->entries[i];
        const char *text = clue == CLUE_ID ? entry->id : entry->email;
        keys[i] = (struct key){identify_key(clue, text), text, entry->line};
    }
    qsort(keys, roster->count, sizeof *keys, roster_compare_keys);
    for (size_t i = 1; ok && i < roster->count; i++)
        if (*keys[i].text != '\0' && strcmp(keys[i].folded, keys[i - 1].folded) == 0)
            ok = FAULT(fault, keys[i].line,
                       "\"%s\" is already on line %d. Two students cannot share an id or an email.",
                       "« %s » figure déjà à la ligne %d. Deux élèves ne peuvent avoir ni le même "
                       "identifiant ni le même courriel.",
                       keys[i].text, keys[i - 1].line);
    for (size_t i = 0; i < roster->count; i++)
        free(keys[i].folded);
    free(keys);
    return ok;
}

static bool roster_read_header(struct roster *roster, const struct layout *layout,
                               struct fault *fault)
{
    struct buf notes = {0};
    bool ok = grouping_open(&roster->grouping, layout, &notes, fault);

    layout_describe(layout, roster->grouping.column, fault->lang, &roster->summary);
    buf_puts(&roster->summary, buf_string(&notes));
    buf_free(&notes);
    return ok && titles_read(layout, &roster->summary, fault);
}

static bool roster_read_table(struct roster *roster, const struct layout *layout,
                              struct fault *fault)
{
    const struct table *table = &layout->table;

    roster->nameless &= !header_has_name(layout->columns);
    if (!roster->nameless && !header_has_name(layout->columns))
        return FAULT(fault, layout_header(layout)->line,
                     "no column holds the names. Call it Name, or use Last name and First name.",
                     "aucune colonne ne contient les noms. Intitulez-la Nom, ou utilisez deux "
                     "colonnes, Nom et Prénom.");
    if (!roster_read_header(roster, layout, fault))
        return false;
    for (size_t i = layout_header(layout) != NULL ? layout->header + 1 : 0; i < table->count; i++)
        if (!roster_read_row(roster, layout, &table->rows[i], fault))
            return false;
    grouping_report(&roster->grouping, fault->lang, &roster->summary);
    if (table->count == ROWS_MAX)
        return FAULT(fault, 0, "the file has too many rows.", "le fichier a trop de lignes.");
    if (roster->count == 0)
        return FAULT(fault, 0, "the list has no student.", "la liste ne contient aucun élève.");
    return roster_check_unique(roster, CLUE_ID, fault) &&
           roster_check_unique(roster, CLUE_EMAIL, fault);
}

bool roster_parse(struct roster *roster, const char *bytes, size_t length, const char *encoding,
                  struct fault *fault)
{
    struct layout layout = {0};
    bool ok = layout_read(&layout, bytes, length, encoding, ROWS_MAX, fault);

    roster->guessed = ok && encoding == NULL && strncmp(layout.encoding, "UTF", 3) != 0;
    ok = ok && roster_read_table(roster, &layout, fault);
    roster->grouping.choice = (struct grouping_choice){0}; /* it may point into the layout */
    layout_free(&layout);
    return ok;
}

void roster_free(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        free(roster->entries[i].id);
        free(roster->entries[i].real_name);
        free(roster->entries[i].email);
        free(roster->entries[i].group);
    }
    free(roster->entries);
    buf_free(&roster->summary);
    *roster = (struct roster){0};
}
