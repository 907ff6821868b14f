/* Classes and their students, in memory. Real names go in replies to the admin, and in no other. */
#pragma once

#include "engine/request.h"
#include "features/class/directory.h"
#include "features/class/record.h"
#include "features/player/player.h"

enum { CLASS_STUDENTS_MAX = 10000 };

struct student {
    struct student_record record;
    struct player *player;
    struct class *class;
    TAILQ_ENTRY(student) link;
    struct directory_entry clues[CLUES];
};

/* A class lasts as long as it has students. */
struct class
{
    char name[CLASS_NAME_SIZE];
    int size;
    TAILQ_HEAD(, student) students;
    LIST_ENTRY(class) link;
};

/* For the feature above that knows classes by name: a new class takes a name, and is not whichever
 * class had it before. The first is called on the disk thread, and the second once that is stored.
 */
struct founding_hooks {
    bool (*write)(struct store *store, const char *name);
    void (*done)(struct server *server, const char *name);
};

struct classes {
    LIST_HEAD(, class) all;
    LIST_HEAD(, roster) rosters; /* that admins are sending */
    bool enrolling;              /* a class is being written */
    int adjusting;               /* how many changes to one student are being written */
    struct directory directory;
    struct founding_hooks founding;
};

extern const struct feature class_feature;

static inline struct classes *classes_of(const struct server *server)
{
    return server_state(server, &class_feature);
}

/* Whether they differ in what a list gives. */
bool student_differs(const struct student_record *a, const struct student_record *b);

bool class_name_is_valid(const char *name);

/* Case and accents apart. NULL if there is none. */
struct class *classes_find(const struct classes *classes, const char *name);

/* The same, but the client is told if there is none. */
struct class *request_class(struct request *request, const char *name);

/* Whether a student of the class is in that group. If so, `spelt` gets it as the class writes it.
 */
bool class_find_group(const struct class *class, const char *typed, char spelt[GROUP_NAME_SIZE]);

/* Makes the player a student of that class, or updates the student. */
void classes_enroll(struct classes *classes, const char *name, struct player *player,
                    const struct student_record *record);

/* Nothing happens if the player is no student. */
void classes_expel(struct classes *classes, struct player *player);
