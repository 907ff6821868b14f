/* Classe, Date and Total are surnames too, so a word alone never decides: the rest of the row must
 * lack what a student would have. */
#include "cornetctl/lists/private.h"

#define TOTALS "total|totals|totaux|effectif|moyenne|average|liste|roster"
#define LABELS TOTALS "|list|class|classe|group|groupe|date|points"

#define STAFF                                                                                      \
    "professeur|professeure|prof|prof.|enseignant|enseignante|teacher|instructor|professor"
#define NUMBERED "td|tp|salle|room|page|annee|year|semestre|semester|trimestre|term|section"
#define SCHOOL                                                                                     \
    "lycee|college|ecole|universite|etablissement|school|university|cours|course|matiere|export|seconde|premiere|terminale"

enum { QUOTED_COLUMNS = 40 };

/* "Professeur principal : M. Durand", "Salle 12" or "24 élèves", in one cell or two. */
static bool nobody_is_remark(const char *last, const char *first)
{
    char *joined = xasprintf("%s%s%s", last, *last != '\0' && *first != '\0' ? " " : "", first);
    char *text = text_fold(joined);
    char *rest = text;
    const char *cell = *last != '\0' ? last : first;
    size_t label = strcspn(cell, "0123456789(:");
    bool remark = label > 0 && cell[label] == ':';
    const char *word = strsep(&rest, " ");
    const char *next = rest != NULL ? strsep(&rest, " ") : "";

    remark |=
        text_among(word, STAFF) &&
        text_among(next, "principal|principale|referent|referente|de|m|m.|mme|mr|mr.|mrs|ms|dr");
    remark |= text_among(word, NUMBERED) && isdigit((unsigned char)*next);
    remark |= isdigit((unsigned char)*word) && rest == NULL &&
              text_among(next, "eleves|etudiants|inscrits|students|pupils");
    free(text);
    free(joined);
    return remark;
}

/* What follows the label in "Classe 2B", "Groupe B" or "Liste des élèves", and is no first name. */
static bool nobody_continues_label(char *rest)
{
    if (strpbrk(rest, "0123456789:") != NULL || strlen(rest) == 1)
        return true;
    rest[strcspn(rest, " '")] = '\0';
    return text_among(rest,
                      "de|des|du|d|of|list|roster|average|possible|possibles|general|generale|"
                      "sixieme|cinquieme|quatrieme|troisieme|seconde|premiere|terminale");
}

/* `alone` are the labels that are enough with nothing after them. */
static bool nobody_is_caption(const char *cell, const char *alone)
{
    char *text = text_fold(cell);
    size_t length = strcspn(text, " :");
    char *word = xchecked(strndup(text, length));
    char *rest = text + length + (text[length] == ' ');
    bool caption = *rest == '\0' ? text_among(word, alone)
                                 : text_among(word, LABELS) && nobody_continues_label(rest);

    free(word);
    free(text);
    return caption;
}

/* Canvas adds one to a course whose teacher has tried the students' view. */
static bool nobody_is_test_student(const struct row *header, const char *last, const char *first)
{
    char *name = xasprintf("%s%s%s", last, *first != '\0' ? ", " : "", first);
    char *folded = text_fold(name);
    bool test = text_among(folded, "student, test|test student|etudiant, test|test, etudiant|"
                                   "etudiant test");

    free(folded);
    free(name);
    return test && header != NULL && header_column(header, "section") != NO_COLUMN;
}

bool nobody_is(const struct layout *layout, const struct row *row, bool leading)
{
    const struct row *header = layout_header(layout);
    const int *columns = layout->columns;
    bool split = columns[FIELD_WHOLE_NAME] == NO_COLUMN;
    const char *id = table_cell(row, columns[FIELD_ID]);
    const char *last = table_cell(row, columns[split ? FIELD_LAST_NAME : FIELD_WHOLE_NAME]);
    const char *first = table_cell(row, columns[FIELD_FIRST_NAME]);
    const char *name = *last != '\0' ? last : first;

    if (*table_cell(row, columns[FIELD_EMAIL]) != '\0')
        return false;
    if (nobody_is_test_student(header, last, first))
        return true;
    if (*id == '\0' ? nobody_is_remark(last, first) : *name == '\0' && nobody_is_remark(id, ""))
        return true;
    if (*last != '\0' && *first != '\0' && !isdigit((unsigned char)*first))
        return false;
    if (*id != '\0')
        return (*name == '\0' || isdigit((unsigned char)*name)) && nobody_is_caption(id, LABELS);
    if (*name == '\0')
        return leading || nobody_is_caption(table_cell(row, 0), TOTALS);
    if (name[strspn(name, "-=_*`.")] == '\0') /* a rule drawn across the list */
        return true;
    return strncmp(name, "# ", 2) == 0 || nobody_is_caption(name, split ? LABELS : TOTALS);
}

bool nobody_is_title(const char *cell)
{
    char *word = text_fold(cell);

    word[strcspn(word, " :")] = '\0';
    bool title = text_among(word, TOTALS "|list|class|classe|group|groupe|" STAFF "|" SCHOOL);
    free(word);
    return title;
}

void nobody_report(const struct row *row, enum lang lang, struct buf *out)
{
    int column = 0;

    while (*table_cell(row, column) == '\0')
        column++;
    const char *cell = table_cell(row, column);
    buf_printf(out,
               IN_LANG(lang, "Skipped line %d, which is not a student: %.*s\n",
                       "Ligne %d ignorée, car ce n'est pas un élève : %.*s\n"),
               row->line, (int)text_fit(cell, strlen(cell), QUOTED_COLUMNS), cell);
}
