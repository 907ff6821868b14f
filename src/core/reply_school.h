/* The part of reply.h that is about classes and tournaments. */
#pragma once

#include "base/identify.h"
#include "games/debrief.h"
#include "store/records.h"

/* A person or a bot. A guest has no name, and goes by a connection's number. */
struct who {
    const char *name;
    bool bot;
    uint64_t number;
};

/* Where to tell people to connect. */
struct venue {
    char host[256];
    int port;
    const char *web; /* a URL that ends in '/', or NULL */
};

/* The class of a tournament, once its name has gone to another. No class can be called so. */
#define CLASS_GONE " "

struct class_row {
    const struct student_record *student;
    const char *name;
    const char *code;                    /* NULL unless it is new */
    const struct student_record *before; /* NULL unless an import has just changed it */
};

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

struct reply_class {
    const char *name;
    const struct venue *venue;
    int added, count;
    const struct class_row *rows;
    bool updated;     /* by an import, when it already existed */
    int absent_count; /* rows after the first `count`: students whom that import left out */

    /* If there are any, nothing was imported, and only `name` is set besides. */
    int conflict_count;
    const struct class_conflict *conflicts;
};

struct class_size {
    const char *name;
    int students;
};

struct reply_classes {
    int count;
    const struct class_size *rows;
};

/* How far someone is in a tournament. */
struct round {
    const struct tournament_record *tournament; /* NULL for none */
    int finished;                               /* games */
    int seconds_left;                           /* -1 without a time limit */
    bool games_left;
};

enum news {
    NEWS_NONE,
    NEWS_STARTED,
    NEWS_PAUSED,
    NEWS_RESUMED,
    NEWS_EXTENDED,
    NEWS_LAST_MINUTE,
    NEWS_TIME_UP,
    NEWS_REMOVED,
    NEWS_ENDED
};

enum attendance {
    ATTENDANCE_NEVER, /* a student who has never logged in */
    ATTENDANCE_NOT_JOINED,
    ATTENDANCE_REMOVED,
    ATTENDANCE_HERE,
    ATTENDANCE_PLAYING,
    ATTENDANCE_DROPPED,
    ATTENDANCE_LEFT,
    ATTENDANCE_DONE,
};

struct entrant_row {
    int rank; /* 0 for no row, or one who never joined */
    struct who who;
    int games, score;
    double skill; /* NaN until it is known */

    /* For the admin alone. */
    uint32_t entrant;
    enum attendance attendance;
    const struct student_record *student; /* or NULL */
};

enum { ARRIVALS_MAX = 60 };

struct reply_tournament {
    enum tournament_occasion {
        TOURNAMENT_SHOWN,
        TOURNAMENT_CREATED,
        TOURNAMENT_CHANGED,
        TOURNAMENT_JOINED,
        TOURNAMENT_LEFT
    } occasion;
    const struct tournament_record *record;
    const struct venue *venue;
    struct round round; /* the reader's */
    bool seated;
    bool graded, marked; /* whether its games get a skill, and its players a mark */
    int players, done;
    int ungraded; /* games that await the coach */
    int count, absent_count, arrival_count;
    struct entrant_row *rows;
    struct entrant_row *absent; /* for the admin: students of its class who are not in it */
    struct entrant_row you;
    struct who arrivals[ARRIVALS_MAX]; /* before the start: the latest to join */
};

struct tournament_row {
    const struct tournament_record *record;
    int players, seconds_left;
};

struct reply_tournaments {
    int count;
    const struct tournament_row *rows;
};

struct reply_debrief {
    const struct tournament_record *record;
    const struct debrief *debrief;
    bool optimal;
};

struct game_row {
    struct who who;
    const struct match *match;
    double skill;
};

/* A page of a tournament's games, for cornetctl. */
struct reply_games {
    int count;
    const struct game_row *rows;
    int64_t next; /* 0 after the last page */
};
