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
    int attempt;  /* the one that ranks; 0 where there can be only one */
    double skill; /* NaN until it is known */

    /* For the admin alone. */
    int playing;        /* the game of the latest attempt */
    int marked_attempt; /* the one that gives the mark */
    double marked_skill;
    uint32_t entrant;
    enum attendance attendance;
    int idle;                             /* seconds for which a lesson has awaited a move, or -1 */
    int64_t due_at;                       /* a date of one's own, or 0 */
    bool present;                         /* has started a game */
    const struct student_record *student; /* or NULL */
};

enum { ARRIVALS_MAX = 60 };

struct reply_tournament {
    enum tournament_occasion {
        TOURNAMENT_SHOWN,
        TOURNAMENT_CHANGED,
        TOURNAMENT_JOINED,
        TOURNAMENT_RETRIED,
        TOURNAMENT_LEFT
    } occasion;
    const struct tournament_record *record;
    const struct venue *venue;
    struct progress progress; /* the reader's */
    bool seated, overtime;
    bool graded, marked; /* whether its games get a skill, and its players a mark */
    int players, done;
    int ungraded; /* for the admin: games that await the coach */
    int count, absent_count, arrival_count;
    struct entrant_row *rows;
    struct entrant_row *absent; /* for the admin: those whom it expects, and who are not in it */
    struct entrant_row you;
    struct who arrivals[ARRIVALS_MAX]; /* before the start: the latest to join */
};

/* The fields of a row of `tournaments`. */
void tournament_summary_json(struct buf *out, const struct tournament *tournament,
                             const struct progress *progress);

/* Of the first `count`, newest first. */
struct reply_tournaments {
    int count;
    const struct tournament *const *rows;
};

extern const struct reply_kind reply_tournament, reply_tournaments;

/* Parts of their text, for the admin's other screens. */
const char *tournament_state_text(const struct page *page, enum tournament_state state);
void tournament_heading(struct page *page, const struct reply_tournament *reply);
void tournament_seal(struct page *page, const struct tournament_record *record);
void tournament_admin_next(struct page *page, const struct tournament_record *record);

/* Its class, its group and what it makes up for, each after a comma. */
void tournament_audience_text(struct page *page, const struct tournament_record *record);

/* A title or a name, cut short with "..." if it is wider. */
void tournament_clip(struct page *page, const char *text, int columns);
