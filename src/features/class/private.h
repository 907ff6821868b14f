/* What the files of this folder ask of each other. */
#pragma once

#include "features/class/class.h"

/* The admin's commands on one student: their group, and their extra time. */
extern const struct command adjusting_commands[];

/* The admin's commands on a class that is there. */
extern const struct command class_commands[];

/* The job of an import or a reissue: a list of students, some of whom get a new code, written whole
 * or not at all. */

struct enrolling;

/* For `room` students at most. It must be the turn of a change in the classes' queue. */
struct enrolling *enrolling_new(struct server *server, const char *class, int room);

/* A student of the list; a newcomer if `record->player` is 0. */
void enrolling_list(struct enrolling *enrolling, const struct student_record *record);

/* A student whom the list leaves out, and who stays in the class. These come last. */
void enrolling_keep(struct enrolling *enrolling, const struct student_record *record);

void enrolling_recode(struct enrolling *enrolling, const struct student *student);

/* The admin is answered with the class. */
void enrolling_submit(struct enrolling *enrolling, struct server *server, struct client *admin);

/* An import, as cornetctl sends it: `.roster`, a `.student` for each row, then `.import`. */

extern const struct command import_commands[];

/* Drops the list that the client was sending, if any. */
void import_abandon(struct client *client);

/* Which student the admin means. */

/* How the features below find students. */
extern const struct student_hooks naming_hooks;

/* The names that students are given. */

/* Claims a friendly name that reads the same in both languages, such as Koala-Indigo. */
struct reservation *nickname_claim(struct players *players, char name[NAME_SIZE]);

/* What can go wrong with a class. */
extern const struct problem problem_no_such_student;

/* Stored students. */

/* In the transaction that adds the player. */
bool store_add_student(struct store *store, const char *class,
                       const struct student_record *student);

/* For a player who is gone, none does anything. */
bool store_edit_student(struct store *store, const struct student_record *student);
bool store_mark_seen(struct store *store, uint32_t player);
bool store_move_student(struct store *store, uint32_t player, const char *group);
bool store_time_student(struct store *store, uint32_t player, int extra_percent);

/* In the order in which they were first imported. */
bool store_each_student(struct store *store,
                        bool (*visit)(void *, const char *class, const struct student_record *),
                        void *context);
extern const struct sweep_stage students_erasure[];

/* A class list on its way in from cornetctl, and what it would make of a class. */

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

/* A roster beside a copy of a class, so that another thread can compare them. */
struct comparison {
    struct roster *roster;
    struct listed *rows;
    int student_count;
    struct classmate {
        struct student_record record;
        char name[NAME_SIZE];
    } * students;
    struct known *known;
    int doubts;
    const struct roster_row *stray; /* one whose `same` is not in the class, or NULL */
};

/* Takes the roster over. `class` is NULL if it is new. */
struct comparison comparison_new(struct roster *roster, const struct class *class,
                                 struct players *players);

/* See identify() for `first`. Each group gets one spelling: that of the class, or else of its first
 * row. */
void comparison_run(struct comparison *comparison, enum clue first);
void comparison_free(struct comparison *comparison);

/* What to store for a row: its student keeps an id's zeros, extra time, and an id, an email or a
 * group that the list lacks. `player` is 0 for a newcomer. */
struct student_record comparison_row(const struct comparison *comparison, int row);

/* A student's record, less an id or an email that the list gives to someone else. */
struct student_record comparison_student(const struct comparison *comparison, int student);
