/* A class list on its way in from cornetctl, and what it would make of a class. */
#pragma once

#include "base/identify.h"
#include "features/class/class.h"

struct roster_row {
    struct student_record record;
    int line;
    bool settled; /* the teacher has said who this is: `same`, or if that is "" a newcomer */
    char same[NAME_SIZE];
};

struct roster {
    LIST_ENTRY(roster) link;
    const struct client *sender;
    int count;
    struct roster_row *rows;
};

/* A new row for the caller to complete. NULL if the roster is full, or a field too long. */
struct roster_row *roster_add(struct roster *roster, const char *id, const char *real_name,
                              const char *email, const char *group);
void roster_free(struct roster *roster);

/* Gives each group one spelling: that of the class, which may be NULL, or else of its first row. */
void roster_spell_groups(struct roster *roster, const struct class *class);

/* A roster beside a class. It points into both. */
struct comparison {
    const struct roster *roster;
    struct listed *rows;
    int student_count;
    const struct student **students;
    struct known *known;
    int doubts;
    const struct roster_row *stray; /* one whose `same` is not in the class, or NULL */
};

/* `class` is NULL if it is new. See identify() for `first`. */
struct comparison roster_compare(const struct roster *roster, const struct class *class,
                                 struct players *players, enum clue first);
void comparison_free(struct comparison *comparison);

/* What to store for a row: its student keeps an id's zeros, extra time, and an id, an email or a
 * group that the list lacks. `player` is 0 for a newcomer. */
struct student_record comparison_row(const struct comparison *comparison, int row);

/* A student's record, less an id or an email that the list gives to someone else. */
struct student_record comparison_student(const struct comparison *comparison, int student);
