/* Classes and their students. */
#pragma once

#include "base/identify.h"
#include "features/player/player.h"

/* Finding a student by id, email or real name, as the admin types them. */

struct directory_entry {
    RB_ENTRY(directory_entry) link;
    enum clue clue;
    char *key; /* NULL while it is not in the directory */
    uint32_t player;
};

RB_HEAD(directory, directory_entry);

/* `entries` are the student's own, and `clues` has "" for what they lack. */
void directory_add(struct directory *directory, struct directory_entry entries[CLUES],
                   uint32_t player, const char *const clues[CLUES]);
void directory_remove(struct directory *directory, struct directory_entry entries[CLUES]);

/* Visits each player who has `typed` as a clue, once for each such clue. */
void directory_find(struct directory *directory, const char *typed,
                    void (*visit)(void *context, uint32_t player), void *context);

/* What is stored of a student. A class is only the name that its students share. */

enum { CLASS_NAME_SIZE = 65, GROUP_NAME_SIZE = GROUP_BYTES_MAX + 1, EXTRA_PERCENT_MAX = 300 };

struct student_record {
    uint32_t player;
    char id[65], real_name[201], email[255]; /* "" where the class list has none */
    bool seen;                               /* has logged in */
    char group[GROUP_NAME_SIZE];             /* "" for none; test it with group_among */
    int extra_percent;                       /* of time, in every timed tournament */
};

/* Classes and their students, in memory. Real names go in replies to the admin, and in no other. */

enum { CLASS_STUDENTS_MAX = 10000 };

struct student {
    struct student_record record;
    struct player *player;
    struct class *class;
    TAILQ_ENTRY(student) link;
    struct directory_entry clues[CLUES];
    bool unsaved; /* the disk refused their first login */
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
    struct queue queue; /* a list is a change to all, and one student's group or time a step */
    bool unsaved;       /* some student is */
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

/* Whether any student has `typed` as id, email, real name or player name. */
bool student_is_known(struct server *server, const char *typed);

/* The one who has, within the class of the option `class=` if there is one. NULL, with the error
 * sent, if there is none or if there are several. */
struct student *request_student(struct request *request, const char *typed);

/* Makes the player a student of that class, or updates the student. */
void classes_enroll(struct classes *classes, const char *name, struct player *player,
                    const struct student_record *record);

/* Nothing happens if the player is no student. */
void classes_expel(struct classes *classes, struct player *player);

/* A class as it is shown: the facts, and their text. */

struct class_row {
    const struct student_record *student;
    const char *name;
    const char *code;                    /* NULL unless it is new */
    const struct student_record *before; /* NULL unless an import has just changed it */
    bool added;                          /* by that import */
};

struct reply_class {
    const char *name;
    const struct venue *venue;
    int added, count;
    const struct class_row *rows;
    bool updated;     /* by an import, when it already existed */
    int absent_count; /* rows after the first `count`: students whom that import left out */
    bool preview;     /* of an import: nothing was stored, and newcomers have no name yet */
};

/* The facts are a `struct reply_class`. */
void class_text(struct page *page, const void *facts);

/* The replies about classes. */

/* A row of a list that could be more than one person. */
struct class_conflict {
    int line;
    const struct student_record *row;
    enum doubt doubt;
    int other_line; /* for DOUBT_SHARED */
    int lead_count;
    struct class_lead {
        enum clue clue;
        struct class_row student;
    } leads[CLUES];
};

/* Nothing was imported. cornetctl makes an error of it, since the file and the options that settle
 * it are its own. */
struct reply_conflicts {
    int count;
    const struct class_conflict *rows;
};

struct class_size {
    const char *name;
    int students;
};

struct reply_classes {
    int count;
    const struct class_size *rows;
};

extern const struct reply_kind reply_class, reply_conflicts, reply_classes;

/* Fields that other replies to the admin have too. `student` may be NULL. */
void student_json(struct buf *out, const struct student_record *student);
