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

static void comparison_spell_groups(struct comparison *comparison)
{
    struct roster *roster = comparison->roster;
    size_t known = (size_t)comparison->student_count, count = 0;
    const char **names = xcalloc(known + (size_t)roster->count, sizeof *names);

    for (; count < known; count++)
        names[count] = comparison->students[count].record.group;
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

    comparison->students = xcalloc(size + 1, sizeof *comparison->students);
    comparison->known = xcalloc(size + 1, sizeof *comparison->known);
    if (class == NULL)
        return;
    TAILQ_FOREACH (student, &class->students, link) {
        struct classmate *copy = &comparison->students[comparison->student_count];
        copy->record = student->record;
        strlcpy(copy->name, student->player->record.name, NAME_SIZE);
        record_clues(&copy->record, comparison->known[comparison->student_count++].clues);
    }
}

/* Only the few rows that a command line can settle come here. */
static int comparison_find(const struct comparison *comparison, const struct player *player)
{
    for (int i = 0; player != NULL && i < comparison->student_count; i++)
        if (comparison->students[i].record.player == player->record.id)
            return i;
    return NOBODY;
}

struct comparison comparison_new(struct roster *roster, const struct class *class,
                                 struct players *players)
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
    return comparison;
}

void comparison_run(struct comparison *comparison, enum clue first)
{
    comparison_spell_groups(comparison);
    comparison->doubts = identify(comparison->rows, comparison->roster->count, comparison->known,
                                  comparison->student_count, first);
}

void comparison_free(struct comparison *comparison)
{
    roster_free(comparison->roster);
    free(comparison->rows);
    free(comparison->students);
    free(comparison->known);
}

struct student_record comparison_student(const struct comparison *comparison, int student)
{
    struct student_record record = comparison->students[student].record;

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
