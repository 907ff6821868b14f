/* Between the server's records and base/identify.h. */
#include "features/class/private.h"

struct roster_row *roster_add(struct roster *roster, const char *id, const char *real_name,
                              const char *email, const char *group)
{
    struct student_record record = {0};

    if (roster->count == CLASS_STUDENTS_MAX ||
        strlcpy(record.id, id, sizeof record.id) >= sizeof record.id ||
        strlcpy(record.real_name, real_name, sizeof record.real_name) >= sizeof record.real_name ||
        strlcpy(record.email, email, sizeof record.email) >= sizeof record.email ||
        strlcpy(record.group, group, sizeof record.group) >= sizeof record.group)
        return NULL;
    roster->rows = xgrow(roster->rows, (size_t)roster->count, sizeof *roster->rows);
    roster->rows[roster->count] = (struct roster_row){record, .line = roster->count + 1};
    return &roster->rows[roster->count++];
}

void roster_free(struct roster *roster)
{
    if (roster != NULL)
        free(roster->rows);
    free(roster);
}

void roster_spell_groups(struct roster *roster, const struct class *class)
{
    size_t known = class != NULL ? (size_t) class->size : 0;
    const char **names = xcalloc(known + (size_t)roster->count, sizeof *names);
    const struct student *student;
    size_t count = 0;

    if (class != NULL)
        TAILQ_FOREACH (student, &class->students, link)
            names[count++] = student->record.group;
    for (int i = 0; i < roster->count; i++)
        names[count++] = roster->rows[i].record.group;
    size_t *order = group_sort(names, count);
    for (size_t i = 1; i < count; i++)
        if (order[i] >= known && text_same(names[order[i]], names[order[i - 1]]))
            strlcpy(roster->rows[order[i] - known].record.group, names[order[i - 1]],
                    GROUP_NAME_SIZE);
    free(order);
    free(names);
}

static void record_clues(const struct student_record *record, const char *clues[CLUES])
{
    clues[CLUE_ID] = record->id;
    clues[CLUE_EMAIL] = record->email;
    clues[CLUE_NAME] = record->real_name;
}

static void comparison_gather(struct comparison *comparison, const struct class *class)
{
    size_t size = class != NULL ? (size_t) class->size : 0;
    const struct student *student;

    comparison->students = xcalloc(size + 1, sizeof(struct student *));
    comparison->known = xcalloc(size + 1, sizeof *comparison->known);
    if (class == NULL)
        return;
    TAILQ_FOREACH (student, &class->students, link) {
        record_clues(&student->record, comparison->known[comparison->student_count].clues);
        comparison->students[comparison->student_count++] = student;
    }
}

/* Only the few rows that a command line can settle come here. */
static int comparison_find(const struct comparison *comparison, const struct player *player)
{
    for (int i = 0; i < comparison->student_count; i++)
        if (comparison->students[i]->player == player)
            return i;
    return NOBODY;
}

struct comparison roster_compare(const struct roster *roster, const struct class *class,
                                 struct players *players, enum clue first)
{
    struct comparison comparison = {roster, xcalloc((size_t)roster->count, sizeof(struct listed))};

    comparison_gather(&comparison, class);
    for (int i = 0; i < roster->count; i++) {
        const struct roster_row *row = &roster->rows[i];
        struct listed *listed = &comparison.rows[i];
        *listed = (struct listed){.settled = row->settled, .student = NOBODY};
        record_clues(&row->record, listed->clues);
        if (row->same[0] == '\0')
            continue;
        listed->student = comparison_find(&comparison, players_by_name(players, row->same));
        if (listed->student == NOBODY)
            comparison.stray = row;
    }
    comparison.doubts =
        identify(comparison.rows, roster->count, comparison.known, comparison.student_count, first);
    return comparison;
}

void comparison_free(struct comparison *comparison)
{
    free(comparison->rows);
    free(comparison->students);
    free(comparison->known);
}

struct student_record comparison_student(const struct comparison *comparison, int student)
{
    struct student_record record = comparison->students[student]->record;

    if (comparison->known[student].taken[CLUE_ID])
        record.id[0] = '\0';
    if (comparison->known[student].taken[CLUE_EMAIL])
        record.email[0] = '\0';
    return record;
}

static bool id_lost_zeros(const char *id, const char *before)
{
    char *key = identify_key(CLUE_ID, id);
    char *key_before = identify_key(CLUE_ID, before);
    bool lost = strcmp(key, key_before) == 0 && strlen(id) < strlen(before);

    free(key);
    free(key_before);
    return lost;
}

struct student_record comparison_row(const struct comparison *comparison, int row)
{
    struct student_record record = comparison->roster->rows[row].record;

    if (comparison->rows[row].student == NOBODY)
        return record;
    struct student_record before = comparison_student(comparison, comparison->rows[row].student);
    record.player = before.player;
    record.extra_percent = before.extra_percent;
    if (record.group[0] == '\0')
        strlcpy(record.group, before.group, sizeof record.group);
    if (record.id[0] == '\0' || id_lost_zeros(record.id, before.id))
        strlcpy(record.id, before.id, sizeof record.id);
    if (record.email[0] == '\0')
        strlcpy(record.email, before.email, sizeof record.email);
    return record;
}
