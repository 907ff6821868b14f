/* Matching a list against a class, in three passes, each over a sorted index. */
#include "core/roster.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/text.h"
#include "base/tree.h"

enum clue { BY_ID, BY_EMAIL, BY_NAME };

/* A student of the class, under the current clue. */
struct known {
    char *key;
    const struct student_record *record;
    bool taken;
};

bool roster_add(struct roster *roster, const char *id, const char *real_name, const char *email)
{
    struct student_record row = {0};

    if (roster->count == CLASS_STUDENTS_MAX ||
        strlcpy(row.id, id, sizeof row.id) >= sizeof row.id ||
        strlcpy(row.real_name, real_name, sizeof row.real_name) >= sizeof row.real_name ||
        strlcpy(row.email, email, sizeof row.email) >= sizeof row.email)
        return false;
    roster->rows = xgrow(roster->rows, roster->count, sizeof row);
    roster->rows[roster->count++] = row;
    return true;
}

void roster_free(struct roster *roster)
{
    if (roster != NULL)
        free(roster->rows);
    free(roster);
}

static char *roster_key(const struct student_record *record, enum clue clue)
{
    return text_fold(clue == BY_ID      ? record->id
                     : clue == BY_EMAIL ? record->email
                                        : record->real_name);
}

static int known_compare(const void *left, const void *right)
{
    const struct known *a = left, *b = right;
    int order = strcmp(a->key, b->key);

    return order != 0 ? order : COMPARE(a->record->player, b->record->player);
}

/* Two different values of a stronger clue mean two people, whatever else they share. */
static bool roster_conflict(const struct student_record *a, const struct student_record *b,
                            enum clue clue)
{
    return (clue > BY_ID && a->id[0] != '\0' && b->id[0] != '\0') ||
           (clue > BY_EMAIL && a->email[0] != '\0' && b->email[0] != '\0');
}

static size_t known_first(const struct known *known, size_t count, const char *key)
{
    size_t low = 0;

    while (low < count) {
        size_t middle = (low + count) / 2;
        if (strcmp(known[middle].key, key) < 0)
            low = middle + 1;
        else
            count = middle;
    }
    return low;
}

static void roster_match_row(struct student_record *row, struct known *known, size_t count,
                             enum clue clue)
{
    char *key = roster_key(row, clue);

    for (size_t i = known_first(known, count, key);
         *key != '\0' && i < count && strcmp(known[i].key, key) == 0; i++) {
        const struct student_record *record = known[i].record;
        if (known[i].taken || roster_conflict(row, record, clue))
            continue;
        known[i].taken = true;
        row->player = record->player;
        if (row->id[0] == '\0')
            strlcpy(row->id, record->id, sizeof row->id);
        if (row->email[0] == '\0')
            strlcpy(row->email, record->email, sizeof row->email);
        break;
    }
    free(key);
}

void roster_match(struct roster *roster, const struct class *class)
{
    struct known *known = xcalloc((size_t) class->size, sizeof *known);
    const struct student *student;
    size_t count = 0;

    TAILQ_FOREACH (student, &class->students, link)
        if (!student->player->vanishing)
            known[count++].record = &student->record;
    for (enum clue clue = BY_ID; clue <= BY_NAME; clue++) {
        for (size_t i = 0; i < count; i++)
            known[i].key = roster_key(known[i].record, clue);
        qsort(known, count, sizeof *known, known_compare);
        for (size_t i = 0; i < roster->count; i++)
            if (roster->rows[i].player == 0)
                roster_match_row(&roster->rows[i], known, count, clue);
        for (size_t i = 0; i < count; i++)
            free(known[i].key);
    }
    free(known);
}
