/* A maximum may stand in the heading, in a row below it, in a column beside, or in the preamble. */
#include <regex.h>

#include "cornetctl/marks/private.h"

#define FIGURE "([0-9][0-9.,]*)"

/* The first whose sign shows is taken. */
static const struct program programs[] = {
    {"Apogée", "^XX.(APO_VALEURS|ETUDIANTS).XX$", "^(apoL_c[0-9]+|Note)$"},
    {"Moodle", "^Participant ?[0-9]+$", "^(Grade|Note)$"},
    {"Moodle",
     " \\((Real|Brut|Percentage|Pourcentage|Letter|Lettre)\\)$|^Last downloaded from|^Dernier téléchargement",
     "^[^:]*: (.*) \\([RB][er][au][lt]\\)|^(.*) \\([RB][er][au][lt]\\)",
     "^(.*) \\((Percentage|Pourcentage|Letter|Lettre|Feedback)\\)$|^(Course total|Total du cours|Last downloaded|Dernier téléchargement)",
     "", .erases = true},
    {"Canvas", "^(SIS User ID|SIS Login ID|Points Possible)$", "^(.*) \\([0-9]+\\)$",
     "^(ID|SIS .*|Integration ID|Section)$|(Current|Final) (Score|Points|Grade)", ""},
    {"Brightspace", "^(OrgDefinedId|End-of-Line Indicator)$",
     "^(.*) Points Grade <Numeric MaxPoints:" FIGURE ".*>$|^(.*) Points Grade$",
     "^(.*) (Text Grade|Grade Symbol|Scheme Symbol|Weighted Grade|Points Grade <[^N])|Numerator$|Denominator$|Indicator$",
     " Points Grade", "endoflineindicator"},
    {"Blackboard", " \\[Total [^]]*\\]", "^(.*) \\[Total [^]:]*: ?" FIGURE "( Score| Note)?\\]",
     "^(.*) \\[Total [^]:]*: ?([^0-9 ]|[0-9.,]+ (Text|Lett|Percent|Pourcent|Complet|Termin))|^Username$|^Last Access$|^Availability$",
     ""},
    {NULL, "",
     "^(.*[^0-9 (]|.* ) ?\\(?/ ?" FIGURE "\\)?$|^(.*[^ (]) \\(?sur " FIGURE
     "\\)?$|^(.*[^ (]) \\(?out of " FIGURE "\\)?$",
     "^$", ""},
};

/* The cells of a row of Apogée's preamble. Those from OBJECT to KIND say what is marked. */
enum { APOGEE_HEADING, APOGEE_OBJECT, APOGEE_CODE, APOGEE_KIND = 7, APOGEE_TITLE };

/* "1,000" is a thousand to some programs, and one to others. */
double target_number(const char *cell)
{
    size_t whole = strspn(cell, "0123456789");
    const char *decimals = cell + whole + (cell[whole] == '.' || cell[whole] == ',');
    size_t count = strspn(decimals, "0123456789");
    double fraction = 0;

    if (whole == 0 || whole > 6 || decimals[count] != '\0' ||
        (whole == 1 && cell[1] == ',' && count == 3))
        return -1;
    while (count-- > 0)
        fraction = (fraction + decimals[count] - '0') / 10;
    return (double)strtol(cell, NULL, 10) + fraction;
}

/* With a `target`, the first group that has matched gives its name, and the next its maximum. */
static bool pattern_reads(const char *pattern, const char *text, struct target *target)
{
    regmatch_t groups[8];
    regex_t compiled;

    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_ICASE | REG_NEWLINE) != 0)
        abort();
    bool matches = regexec(&compiled, text, target ? COUNT_OF(groups) : 0, groups, 0) == 0;
    regfree(&compiled);
    for (size_t i = 1; matches && target != NULL && i + 1 < COUNT_OF(groups); i++) {
        if (groups[i].rm_so < 0)
            continue;
        int length = groups[i].rm_eo - groups[i].rm_so - (text[groups[i].rm_eo - 1] == ' ');
        char *maximum = xasprintf("%.*s", groups[i + 1].rm_eo - groups[i + 1].rm_so,
                                  groups[i + 1].rm_so < 0 ? "" : text + groups[i + 1].rm_so);
        free(target->name);
        target->name = xasprintf("%.*s", length, text + groups[i].rm_so);
        target->maximum = *maximum == '\0'             ? 0
                          : target_number(maximum) > 0 ? target_number(maximum)
                                                       : -1;
        free(maximum);
        break;
    }
    return matches;
}

static const struct program *program_of(const struct layout *layout)
{
    const struct row *header = layout_header(layout);
    const struct program *program = programs;
    struct buf signs = {0};

    for (int column = 0; header != NULL && column < header->used; column++)
        buf_printf(&signs, "%s\n", table_cell(header, column));
    if (header != NULL && layout->header + 1 < layout->table.count)
        buf_printf(&signs, "%s\n", header[1].cells);
    if (layout->preamble.count > 0)
        buf_puts(&signs, layout->preamble.rows[layout->preamble.count - 1].cells);
    while (program->name != NULL && !pattern_reads(program->sign, buf_string(&signs), NULL))
        program++;
    buf_free(&signs);
    return program;
}

static const struct row *preamble_row(const struct layout *layout, const char *key)
{
    for (size_t i = 0; i < layout->preamble.count; i++)
        if (strcmp(layout->preamble.rows[i].cells, key) == 0)
            return &layout->preamble.rows[i];
    return NULL;
}

/* Apogée's headings are codes, each described as a mark ("N") or as the maximum of one ("B"). */
static void target_describe(struct target *target, const struct layout *layout,
                            const struct row *mark)
{
    const struct row *header = layout_header(layout);

    if (strcmp(table_cell(mark, APOGEE_KIND), "N") != 0) {
        target->state = TARGET_CLOSED;
        return;
    }
    free(target->name);
    target->name = xstrdup(table_cell(mark, APOGEE_CODE));
    target->title = table_cell(mark, APOGEE_TITLE);
    for (const struct row *row = layout->preamble.rows;
         row < layout->preamble.rows + layout->preamble.count; row++) {
        bool same = strcmp(table_cell(row, APOGEE_KIND), "B") == 0;
        for (int cell = APOGEE_OBJECT; same && cell < APOGEE_KIND; cell++)
            same = strcmp(table_cell(row, cell), table_cell(mark, cell)) == 0;
        for (int column = 0; same && column < header->used; column++)
            if (strcmp(table_cell(header, column), row->cells) == 0)
                target->beside = column;
    }
}

/* The first maximum that is stated stands for the rows that have none. */
static void target_state(struct target *target, const char *cell, int otherwise)
{
    if (*cell != '\0' && target_number(cell) <= 0 && target->state != TARGET_READ_ONLY)
        target->state = otherwise;
    else if (*cell != '\0' && target->maximum == 0)
        target->maximum = target_number(cell);
}

/* Words, and not one number, show that a column is for something else. */
static void target_sample(struct target *target, const struct targets *targets, int column)
{
    const struct layout *layout = targets->layout;
    bool words = false, numbers = false;

    for (size_t i = layout->header + 1; i < layout->table.count && i < TOP_ROWS; i++) {
        const char *cell = table_cell(&layout->table.rows[i], column);
        if (target->state == TARGET_OPEN)
            target_state(target, table_cell(&layout->table.rows[i], target->beside), TARGET_SCALE);
        numbers |= target_number(cell) >= 0;
        words |= strlen(cell) > 2 &&
                 !text_among(KEYWORD(cell), "abs|abs.|absent|absente|n/a|" MARKS_KEPT);
    }
    if (target->state == TARGET_OPEN && target->maximum == 0 && words && !numbers)
        target->state = TARGET_CLOSED;
}

static void target_read(struct target *target, const struct targets *targets, int column)
{
    const struct layout *layout = targets->layout;
    const struct program *program = targets->program;
    const struct row *header = layout_header(layout);
    const char *heading = table_cell(header, column);
    const struct row *mark = preamble_row(layout, heading);
    const struct row *scale = preamble_row(layout, "Bareme_saisie_note");
    bool closed = *heading == '\0';

    *target = (struct target){xstrdup(heading + (*heading == '\'')), "", .beside = NO_COLUMN};
    for (int field = 0; field < FIELDS; field++)
        closed |= layout->headed[field] == column;
    if (program->closed != NULL && pattern_reads(program->closed, heading, target))
        closed = true;
    else if (!pattern_reads(program->marked, heading, target))
        closed |= program->closed == NULL;
    if (target->maximum == 0) { /* any heading may end as a teacher's does */
        struct target own = {0};
        pattern_reads(programs[COUNT_OF(programs) - 1].marked, heading, &own);
        target->maximum = own.maximum;
        free(own.name);
    }
    target->state = closed ? TARGET_CLOSED : target->maximum < 0 ? TARGET_ODD : TARGET_OPEN;
    if (mark != NULL)
        target_describe(target, layout, mark);
    else if (header_is(heading, "grade|note"))
        target->beside =
            header_column(header, "maximumgrade|notemaximale|notemaximum|bareme|scale");
    if (scale != NULL)
        target_state(target, table_cell(scale, 1), TARGET_CLOSED);
    if (targets->points != NULL) {
        const char *cell = table_cell(targets->points, column);
        target_state(target, cell,
                     *cell == '('                    ? TARGET_READ_ONLY
                     : isdigit((unsigned char)*cell) ? TARGET_ODD
                                                     : TARGET_CLOSED);
    }
    target_sample(target, targets, column);
}

void targets_read(struct targets *targets, const struct layout *layout)
{
    const struct row *header = layout_header(layout);

    *targets = (struct targets){layout, program_of(layout), .count = header ? header->used : 0};
    for (size_t i = layout->header + 1;
         header != NULL && i < layout->table.count && i < layout->header + 4; i++)
        if (header_is(layout->table.rows[i].cells, "points|pointspossible|pointspossibles"))
            targets->points = &layout->table.rows[i];
    targets->columns = xcalloc((size_t)targets->count, sizeof *targets->columns);
    for (int column = 0; column < targets->count; column++)
        target_read(&targets->columns[column], targets, column);
}

void targets_free(struct targets *targets)
{
    for (int column = 0; column < targets->count; column++)
        free(targets->columns[column].name);
    free(targets->columns);
}

/* Ends the fault's message. Returns false. */
static bool targets_offer(const struct targets *targets, struct fault *fault)
{
    const char *gap =
        IN_LANG(fault->lang, " These can take a mark: ", " Celles-ci peuvent recevoir une note : ");

    for (int column = 0; column < targets->count; column++) {
        const struct target *target = &targets->columns[column];
        if (target->state != TARGET_OPEN)
            continue;
        buf_printf(&fault->message, "%s%s", gap,
                   table_cell(layout_header(targets->layout), column));
        if (*target->title != '\0')
            buf_printf(&fault->message, " (%s)", target->title);
        gap = ", ";
    }
    return false;
}

/* A whole heading comes before a short name, and a column that takes a mark before another. */
bool targets_find(const struct targets *targets, const char *name, bool exact, int *column,
                  struct fault *fault)
{
    const struct row *header = layout_header(targets->layout);
    int best = 0, count = 0;

    *column = NO_COLUMN;
    for (int i = 0; i < targets->count; i++) {
        const struct target *target = &targets->columns[i];
        bool open = target->state == TARGET_OPEN;
        bool known =
            text_same(target->name, name) ||
            (*target->title != '\0' && (text_same(target->title, name) || header_is(name, "note")));
        int fit = text_same(table_cell(header, i), name) ? 3 + open : known ? 1 + open : 0;
        if (fit == 0 || fit < best || (exact && strcmp(target->name, name) != 0))
            continue;
        count = fit > best ? 1 : count + 1;
        best = fit;
        *column = i;
    }
    return count <= 1 ||
           FAULT(fault, header->line, "several columns are called \"%s\".",
                 "plusieurs colonnes s'appellent « %s ».", name) ||
           targets_offer(targets, fault);
}

int targets_only(const struct targets *targets)
{
    int only = NO_COLUMN, count = 0;

    for (int column = 0; column < targets->count; column++)
        if (targets->columns[column].state == TARGET_OPEN && count++ == 0)
            only = column;
    return count == 1 ? only : NO_COLUMN;
}

bool targets_check(const struct targets *targets, const char *name, int column, struct fault *fault)
{
    static const char *const causes[][2] = {
        [TARGET_CLOSED] = {"is not one for marks", "n'est pas faite pour des notes"},
        [TARGET_READ_ONLY] = {"is read only", "est en lecture seule"},
        [TARGET_ODD] = {"has a maximum that is no plain number above 0, such as 100",
                        "a un maximum qui n'est pas un simple nombre positif, tel que 100"},
        [TARGET_SCALE] = {"is graded on a scale, and not out of a number",
                          "est évaluée selon un barème en mots, et non sur un nombre"},
    };
    const struct row *header = layout_header(targets->layout);

    if (column == NO_COLUMN)
        FAULT(fault, header != NULL ? header->line : 0, "no column is called \"%s\".",
              "aucune colonne ne s'appelle « %s ».", name);
    else if (targets->columns[column].state != TARGET_OPEN)
        FAULT(fault, header->line, "the column \"%s\" %s.", "la colonne « %s » %s.",
              table_cell(header, column), causes[targets->columns[column].state][fault->lang]);
    else
        return true;
    return targets_offer(targets, fault);
}
