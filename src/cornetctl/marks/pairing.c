/* The import's matching, but stricter: namesakes are never taken in order. */
#include "cornetctl/marks/private.h"

static bool pairing_settle(struct listed *row, int line, const char *name, const json_t *students,
                           struct fault *fault)
{
    row->settled = true;
    for (size_t i = 0; i < json_array_size(students); i++)
        if (text_same(name, link_field(json_array_get(students, i), "name")))
            row->student = (int)i;
    return row->student != NOBODY || FAULT(fault, line, "no student of this class plays as %s.",
                                           "aucun élève de cette classe n'a pour pseudo %s.", name);
}

static bool pairing_list(struct listed *rows, const struct roster *roster, const json_t *students,
                         const char *same, struct fault *fault)
{
    struct settling settling = {0};
    bool ok = settling_read(&settling, roster, same, NULL, fault);

    for (size_t i = 0; ok && i < roster->count; i++) {
        const struct roster_entry *entry = &roster->entries[i];
        rows[i] = (struct listed){{entry->id, entry->email, entry->real_name}, .student = NOBODY};
        if (settling.same[i] != NULL)
            ok = pairing_settle(&rows[i], entry->line, settling.same[i], students, fault);
    }
    settling_free(&settling);
    return ok;
}

static void pairing_identify(struct listed *rows, size_t count, const json_t *students,
                             enum clue first)
{
    struct known *known = xcalloc(json_array_size(students), sizeof *known);

    for (size_t i = 0; i < json_array_size(students); i++) {
        const json_t *student = json_array_get(students, i);
        known[i] = (struct known){{link_field(student, "id"), link_field(student, "email"),
                                   link_field(student, "real_name")}};
    }
    identify(rows, (int)count, known, (int)json_array_size(students), first);
    for (size_t i = 0; i < count; i++)
        if (rows[i].doubt == DOUBT_SHARED && !rows[rows[i].rival].settled &&
            rows[rows[i].rival].doubt == DOUBT_NONE)
            rows[rows[i].rival].doubt = DOUBT_CROSSED;
    free(known);
}

static void pairing_note_row(const struct roster_entry *entry, bool doubt, enum lang lang,
                             struct buf *notes)
{
    const char *name = *entry->real_name ? entry->real_name : *entry->id ? entry->id : entry->email;

    if (doubt)
        buf_printf(notes,
                   IN_LANG(lang,
                           "line %d: %s gets no mark, as there is no telling which student it is. "
                           "Correct its id or email, or add same=%d:NAME with the student's name "
                           "in the game.\n",
                           "ligne %d : %s ne reçoit pas de note, faute de savoir de quel élève il "
                           "s'agit. Corrigez son identifiant ou son courriel, ou ajoutez "
                           "same=%d:PSEUDO.\n"),
                   entry->line, name, entry->line);
    else
        buf_printf(notes,
                   IN_LANG(lang, "line %d: %s matches nobody in the class\n",
                           "ligne %d : %s ne correspond à personne dans la classe\n"),
                   entry->line, name);
}

/* A list of one group lacks many, so the first few alone are named. */
static void pairing_note_unlisted(const struct gradebook *book, const bool *listed, enum lang lang,
                                  struct buf *notes)
{
    enum { NAMED_MAX = 10 };
    struct buf names = {0};
    size_t count = 0;

    for (size_t i = 0; i < json_array_size(book->students); i++) {
        if (listed[i] || !gradebook_has_grade(book, i) || count++ >= NAMED_MAX)
            continue;
        char *name = gradebook_name(json_array_get(book->students, i));
        buf_printf(&names, "%s%s", count > 1 ? ", " : "", name);
        free(name);
    }
    if (count > 0)
        buf_printf(notes,
                   IN_LANG(lang, "students whose marks found no row (%zu): %s%s\n",
                           "élèves dont les notes n'ont pas trouvé de ligne (%zu) : %s%s\n"),
                   count, buf_string(&names), count > NAMED_MAX ? "..." : "");
    buf_free(&names);
}

static int *pairing_decide(const struct listed *rows, const struct roster *roster,
                           const struct gradebook *book, struct buf *notes, struct fault *fault)
{
    bool *listed = xcalloc(json_array_size(book->students), sizeof *listed);
    int *students = xcalloc(roster->count, sizeof *students);
    bool any = false;

    for (size_t i = 0; i < roster->count; i++) {
        bool doubt = rows[i].doubt != DOUBT_NONE || rows[i].by_order;
        students[i] = doubt ? NOBODY : rows[i].student;
        if (students[i] == NOBODY)
            pairing_note_row(&roster->entries[i], doubt, fault->lang, notes);
        else
            any = listed[students[i]] = true;
    }
    pairing_note_unlisted(book, listed, fault->lang, notes);
    free(listed);
    if (any)
        return students;
    free(students);
    FAULT(fault, 0,
          "no row could be matched with a student of this class. If the ids have changed, add "
          "match=email or match=name.",
          "aucune ligne n'a pu être associée à un élève de cette classe. Si les identifiants ont "
          "changé, ajoutez match=email ou match=name.");
    return NULL;
}

int *pairing_make(const struct roster *roster, const struct gradebook *book, enum clue first,
                  const char *same, struct buf *notes, struct fault *fault)
{
    struct listed *rows = xcalloc(roster->count, sizeof *rows);
    int *students = NULL;

    if (pairing_list(rows, roster, book->students, same, fault)) {
        pairing_identify(rows, roster->count, book->students, first);
        students = pairing_decide(rows, roster, book, notes, fault);
    }
    free(rows);
    return students;
}
