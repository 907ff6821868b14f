/* A group's heading never helps to find the header, and its cells never stop an import. */
#include "cornetctl/lists/private.h"

/* As header_column takes them. Of two columns, the one that is listed first here is taken. */
static const char *const headings[] = {
    ("group|groups|groupe|groupes|grp|gr|gpe|groupname|nomdugroupe|nomgroupe|groupnumber|ngroupe|"
     "numerodegroupe|numerodugroupe|codegroupe|libellegroupe|libelledugroupe"),
    "td|groupetd|groupedetd|groupesdetd|grtd|grptd|gpetd|tdgroup|tutorial|tutorialgroup",
    "tp|groupetp|groupedetp|groupesdetp|grtp|grptp|gpetp|tpgroup|labgroup|labsection",
    "section|sections|coursesection",
    "division|div|sousgroupe|subgroup|demigroupe|cohort|cohorte",
    "classe|class|libelleclasse|libelledelaclasse|codeclasse|classname",
};

/* "TP" may head marks: nothing but numbers, too varied to be groups. */
static bool grouping_sees_marks(const struct layout *layout, int column)
{
    enum { SAMPLE = 60, FEW = 4 };
    const char *values[SAMPLE];
    int count = 0;
    int distinct = 0;

    for (size_t i = layout->header + 1; i < layout->table.count && count < SAMPLE; i++) {
        const char *cell = table_cell(&layout->table.rows[i], column);
        if (*cell == '\0' || text_among(KEYWORD(cell), "abs|abi|abj"))
            continue;
        if (cell[strspn(cell, "0123456789.,")] != '\0' || strtol(cell, NULL, 10) > 20)
            return false;
        int seen = 0;
        while (seen < distinct && strcmp(values[seen], cell) != 0)
            seen++;
        if (seen == distinct)
            values[distinct++] = cell;
        count++;
    }
    return distinct > FEW && 4 * distinct > count;
}

static bool grouping_sees_nothing(const struct layout *layout, int column)
{
    for (size_t i = layout->header + 1; i < layout->table.count; i++)
        if (*table_cell(&layout->table.rows[i], column) != '\0')
            return false;
    return true;
}

static void grouping_consider(struct grouping *grouping, const struct layout *layout, int column,
                              enum lang lang, struct buf *notes)
{
    const struct row *header = layout_header(layout);
    const char *heading = table_cell(header, column);

    if (grouping_sees_marks(layout, column)) {
        buf_printf(notes,
                   IN_LANG(lang, "The column %s seems to hold marks. For groups, add ",
                           "La colonne %s semble contenir des notes. Si ce sont des groupes, "
                           "ajoutez "),
                   heading);
    } else if (grouping->column != NO_COLUMN) {
        buf_printf(notes,
                   IN_LANG(lang, "Groups come from the column %s. To take %s instead, add ",
                           "Les groupes viennent de la colonne %s. Pour prendre %s, ajoutez "),
                   table_cell(header, grouping->column), heading);
    } else {
        grouping->column = column;
        return;
    }
    buf_printf(notes, "group-column=\"%s\".\n", heading);
}

static void grouping_guess(struct grouping *grouping, const struct layout *layout, enum lang lang,
                           struct buf *notes)
{
    enum { CANDIDATES_MAX = 8 };
    const struct row *header = layout_header(layout);
    int candidates = 0;

    for (size_t i = 0; header != NULL && i < COUNT_OF(headings); i++)
        for (int column = 0; column < header->used && candidates < CANDIDATES_MAX; column++) {
            if (!header_is(table_cell(header, column), headings[i]))
                continue;
            candidates++;
            if (!grouping_sees_nothing(layout, column))
                grouping_consider(grouping, layout, column, lang, notes);
        }
}

static int grouping_find(const struct row *header, const char *heading)
{
    for (int column = 0; header != NULL && column < header->used; column++)
        if (text_same(table_cell(header, column), heading))
            return column;
    return NO_COLUMN;
}

bool grouping_open(struct grouping *grouping, const struct layout *layout, struct buf *notes,
                   struct fault *fault)
{
    struct grouping_choice *choice = &grouping->choice;

    grouping->column = NO_COLUMN;
    if (choice->name != NULL && choice->heading != NULL)
        return FAULT(fault, 0, "give group= or group-column=, and not both.",
                     "indiquez group= ou group-column=, mais pas les deux.");
    if (choice->name != NULL)
        return strlen(choice->name) <= GROUP_BYTES_MAX ||
               FAULT(fault, 0, "a group's name holds %d bytes at most.",
                     "le nom d'un groupe ne peut pas dépasser %d octets.", GROUP_BYTES_MAX);
    if (choice->heading == NULL) {
        grouping_guess(grouping, layout, fault->lang, notes);
        if (grouping->column != NO_COLUMN)
            choice->heading = table_cell(layout_header(layout), grouping->column);
        return true;
    }
    grouping->column = grouping_find(layout_header(layout), choice->heading);
    return grouping->column != NO_COLUMN ||
           FAULT(fault, 0, "no column is called \"%s\". Give group-column= one of the headings.",
                 "aucune colonne ne s'intitule « %s ». Indiquez l'un des intitulés après "
                 "group-column=.",
                 choice->heading);
}

void grouping_follow(struct grouping *grouping, const struct row *header)
{
    const char *heading = grouping->choice.heading;

    if (heading != NULL && !text_same(table_cell(header, grouping->column), heading))
        grouping->column = grouping_find(header, heading);
}

char *grouping_read(struct grouping *grouping, const struct row *row)
{
    if (grouping->choice.name != NULL)
        return xstrdup(grouping->choice.name);
    const char *cell = table_cell(row, grouping->column);
    char *groups = xstrdup(
        text_among(KEYWORD(cell), "-|no groups|no group|aucun groupe|pas de groupe") ? "" : cell);

    if (strstr(groups, "\uFFFD") != NULL) {
        if (grouping->damaged++ == 0)
            grouping->first_damaged = row->line;
        *groups = '\0';
    }
    if (strlen(groups) > GROUP_BYTES_MAX && grouping->cut++ == 0)
        grouping->first_cut = row->line;
    if (strlen(groups) > GROUP_BYTES_MAX) {
        groups[GROUP_BYTES_MAX + 1] = '\0';
        char *comma = strrchr(groups, ',');
        *(comma != NULL ? comma : groups) = '\0';
    }
    grouping->several += strchr(groups, ',') != NULL;
    return groups;
}

void grouping_report(const struct grouping *grouping, enum lang lang, struct buf *out)
{
    if (grouping->several > 0)
        buf_printf(out,
                   IN_LANG(lang, "Students with several groups, who belong to each: %d.\n",
                           "Élèves ayant plusieurs groupes, et membres de chacun : %d.\n"),
                   grouping->several);
    if (grouping->damaged > 0)
        buf_printf(
            out,
            IN_LANG(lang,
                    "Groups left out for an unreadable character: %d, from line %d. Retype "
                    "them, or add encoding=NAME.\n",
                    "Groupes ignorés à cause d'un caractère illisible : %d, dès la ligne %d. "
                    "Retapez-les, ou ajoutez encoding=NOM.\n"),
            grouping->damaged, grouping->first_damaged);
    if (grouping->cut > 0)
        buf_printf(
            out,
            IN_LANG(lang,
                    "Cells of groups longer than %d bytes: %d, from line %d. The groups "
                    "that do not fit are left out: shorten them, or use \"class move\".\n",
                    "Cellules de groupes de plus de %d octets : %d, dès la ligne %d. Les "
                    "groupes en trop sont ignorés : abrégez-les, ou utilisez « class move ».\n"),
            GROUP_BYTES_MAX, grouping->cut, grouping->first_cut);
}
