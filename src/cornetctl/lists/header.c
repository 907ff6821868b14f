/* The headings that school software and teachers use, in both languages. */
#include "cornetctl/lists/private.h"

struct heading {
    enum field field;
    const char *keys; /* as header_key writes them, separated by '|' */
};

/* Of two columns for one field, the one that is listed first here is taken. */
static const struct heading headings[] = {
    {FIELD_ID, "idnumber|numerodidentification|studentid|studentnumber|studentno|netudiant|"
               "noetudiant|numetudiant|numeroetudiant|numerodetudiant|ndetudiant|nodetudiant|"
               "codeetudiant|idetudiant|neleve|numeroeleve|matricule|"
               "sisuserid|orgdefinedid|apola01code|identifiantunique"},
    {FIELD_ID, "nip|codenip"},
    {FIELD_ID, "id|identifiant|identifier|etudid"},
    {FIELD_ID, "ine|codeine|nine|numeroine"},
    {FIELD_ID, "numero"},
    {FIELD_WHOLE_NAME, "fullname|studentname|nomcomplet|nomprenom|nometprenom|nomsetprenoms|"
                       "nomsprenoms|prenomnom|prenometnom"},
    {FIELD_WHOLE_NAME, "student|students|pupil|pupils|eleve|eleves|etudiant|etudiants|etudiante|"
                       "etudiantes"},
    {FIELD_LAST_NAME, "lastname|surname|familyname|last|nomdefamille|apola02nom"},
    {FIELD_LAST_NAME, "name|names|nom|noms|nomdeleleve|nomeleve|nomdeletudiant|nometudiant"},
    {FIELD_LAST_NAME, "nomdusage|nomusuel"},
    {FIELD_LAST_NAME, "nomdenaissance|nompatronymique"},
    {FIELD_FIRST_NAME, "firstname|firstnames|givenname|givennames|forename|first|prenom|prenoms|"
                       "prenomdeleleve|prenomeleve|prenomdeletudiant|prenometudiant|"
                       "premierprenom|apola03prenom"},
    {FIELD_FIRST_NAME, "prenomdusage|prenomusuel"},
    {FIELD_EMAIL, "email|emails|emailaddress|mail|mel|courriel|adressedecourriel|adressecourriel|"
                  "adresseemail|adressemail|adressemel|adresseelectronique|studentemail|"
                  "emailetudiant|mailetudiant"},
};

/* Letters and digits alone, so that "N° étudiant" and "n_etudiant" are one. To be freed. */
static char *header_key(const char *text)
{
    char *key = text_fold(text);
    char *end = key;

    for (const char *at = key; *at != '\0'; at++)
        if (isascii(*at) && isalnum((unsigned char)*at))
            *end++ = *at;
    *end = '\0';
    return key;
}

static const struct heading *header_find(const char *cell)
{
    const struct heading *found = NULL;
    char *key = header_key(cell);

    for (size_t i = 0; i < COUNT_OF(headings) && found == NULL; i++)
        if (text_among(key, headings[i].keys))
            found = &headings[i];
    free(key);
    return found;
}

bool header_knows(const char *cell)
{
    return header_find(cell) != NULL;
}

int header_score(const struct row *row)
{
    int score = 0;

    for (int column = 0; column < row->used; column++)
        score += header_knows(table_cell(row, column));
    return score;
}

bool header_is(const char *cell, const char *keys)
{
    char *key = header_key(cell);
    bool found = text_among(key, keys);

    free(key);
    return found;
}

int header_column(const struct row *row, const char *keys)
{
    for (int column = 0; column < row->used; column++)
        if (header_is(table_cell(row, column), keys))
            return column;
    return NO_COLUMN;
}

static bool header_refuse_pair(const struct row *row, int one, int other, struct fault *fault)
{
    return FAULT(fault, row->line,
                 "the columns \"%s\" and \"%s\" seem to hold the same thing. Remove or rename one.",
                 "les colonnes « %s » et « %s » semblent faire double emploi. Supprimez ou "
                 "renommez l'une des deux.",
                 table_cell(row, one), table_cell(row, other));
}

static bool header_choose(const struct row *row, enum field field, int *chosen, struct fault *fault)
{
    const struct heading *best = NULL;
    int rival = NO_COLUMN;

    *chosen = NO_COLUMN;
    for (int column = 0; column < row->used; column++) {
        const struct heading *heading = header_find(table_cell(row, column));
        if (heading == NULL || heading->field != field)
            continue;
        if (heading == best) {
            rival = column;
        } else if (best == NULL || heading < best) {
            best = heading;
            *chosen = column;
            rival = NO_COLUMN;
        }
    }
    return rival == NO_COLUMN || header_refuse_pair(row, *chosen, rival, fault);
}

/* Leaves either a last name and a first name, or one column that is taken whole. */
static bool header_settle_name(const struct row *row, int columns[FIELDS], struct fault *fault)
{
    int whole = columns[FIELD_WHOLE_NAME];
    int last = columns[FIELD_LAST_NAME];
    int first = columns[FIELD_FIRST_NAME];
    int part = last != NO_COLUMN ? last : first;

    if (last != NO_COLUMN && first != NO_COLUMN) {
        columns[FIELD_WHOLE_NAME] = NO_COLUMN;
        return true;
    }
    if (whole != NO_COLUMN)
        return part == NO_COLUMN || header_refuse_pair(row, whole, part, fault);
    columns[FIELD_WHOLE_NAME] = part;
    columns[FIELD_LAST_NAME] = columns[FIELD_FIRST_NAME] = NO_COLUMN;
    return true;
}

bool header_has_name(const int columns[FIELDS])
{
    return columns[FIELD_WHOLE_NAME] != NO_COLUMN || columns[FIELD_LAST_NAME] != NO_COLUMN;
}

bool header_read(const struct row *row, int columns[FIELDS], struct fault *fault)
{
    for (int field = 0; field < FIELDS; field++)
        if (!header_choose(row, field, &columns[field], fault))
            return false;
    /* GitHub Classroom's "name" is an optional profile name. */
    int identifier = header_column(row, "identifier");
    if (identifier != NO_COLUMN && header_column(row, "githubusername") != NO_COLUMN &&
        columns[FIELD_FIRST_NAME] == NO_COLUMN) {
        columns[FIELD_WHOLE_NAME] = identifier;
        columns[FIELD_LAST_NAME] = NO_COLUMN;
        if (columns[FIELD_ID] == identifier)
            columns[FIELD_ID] = NO_COLUMN;
    }
    return header_settle_name(row, columns, fault);
}

/* What the column was taken for, or NULL. */
static const char *header_use(const int columns[FIELDS], int column, enum lang lang)
{
    static const char *const uses[FIELDS][2] = {
        [FIELD_ID] = {"id", "identifiant"},
        [FIELD_WHOLE_NAME] = {"whole name", "nom complet"},
        [FIELD_LAST_NAME] = {"last name", "nom"},
        [FIELD_FIRST_NAME] = {"first name", "prénom"},
        [FIELD_EMAIL] = {"email", "courriel"},
    };

    for (int field = 0; field < FIELDS; field++)
        if (columns[field] == column)
            return uses[field][lang];
    return NULL;
}

void header_describe(const struct row *row, const int columns[FIELDS], int group, enum lang lang,
                     struct buf *out)
{
    struct buf taken = {0};
    struct buf ignored = {0};

    for (int column = 0; column < row->used; column++) {
        const char *heading = table_cell(row, column);
        const char *use =
            column == group ? IN_LANG(lang, "group", "groupe") : header_use(columns, column, lang);
        if (use != NULL)
            buf_printf(&taken, "  %s (%s)\n", heading, use);
        else if (*heading != '\0')
            buf_printf(&ignored, "%s%s", ignored.length > 0 ? ", " : "", heading);
    }
    buf_printf(out, IN_LANG(lang, "Columns taken:\n%s", "Colonnes retenues :\n%s"),
               buf_string(&taken));
    if (ignored.length > 0)
        buf_printf(out, IN_LANG(lang, "Columns ignored: %s.\n", "Colonnes ignorées : %s.\n"),
                   buf_string(&ignored));
    buf_free(&taken);
    buf_free(&ignored);
}
