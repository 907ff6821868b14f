/* The replies `tournament` and `tournaments`. */
#pragma once

#include "features/tournament/tournament.h"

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
    struct progress progress; /* the reader's */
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

/* Of the first `count`, newest first. */
struct reply_tournaments {
    int count;
    const struct tournament *const *rows;
};

extern const struct reply_kind reply_tournament, reply_tournaments;
