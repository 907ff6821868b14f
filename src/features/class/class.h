/* Classes and their students, in memory. Real names go in replies to the admin, and in no other. */
#pragma once

#include "features/player/player.h"

enum { CLASS_STUDENTS_MAX = 10000 };

struct student {
    struct student_record record;
    struct player *player;
    struct class *class;
    TAILQ_ENTRY(student) link;
};

/* A class lasts as long as it has students. */
struct class
{
    char name[CLASS_NAME_SIZE];
    int size;
    TAILQ_HEAD(, student) students;
    LIST_ENTRY(class) link;
};
LIST_HEAD(classes, class);

bool class_name_is_valid(const char *name);

/* Case and accents apart. NULL if there is none. */
struct class *classes_find(const struct classes *classes, const char *name);

/* Makes the player a student of that class, or updates the student. */
void classes_enroll(struct classes *classes, const char *name, struct player *player,
                    const struct student_record *record);

/* Nothing happens if the player is no student. */
void classes_expel(struct player *player);
