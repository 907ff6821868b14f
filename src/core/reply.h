/* What the server says, as facts: render/ turns them into text or JSON. A reply is rendered before
 * the call that sends it returns, so it borrows everything that it points to. */
#pragma once

#include "base/lang.h"
#include "core/problem.h"
#include "core/reply_school.h"
#include "games/advice.h"
#include "store/records.h"

enum { PROTOCOL_VERSION = 1, TOP_ROWS = 10, WHO_ROWS = 50, WRONG_CODES_MAX = 5 };

enum mode {
    MODE_TEXT,
    MODE_JSON,
    MODE_CONSOLE, /* for cornetctl: JSON, with the text in a field */
};

/* Who reads a reply. */
struct reader {
    enum mode mode;
    struct prefs prefs;
    bool admin;
    bool guest;
    const struct match *match; /* the game in progress, or NULL */
    const char *digits;        /* of a guess that is being typed one to a line */
    struct round round;        /* in the tournament where the reader sits */
};

struct command_name {
    const char *english;
    const char *french; /* NULL if it is the same */
};

/* Which fields matter depends on the problem. */
struct reply_error {
    enum problem problem;
    const char *word; /* what was typed */
    const char *hint; /* what was probably meant */
    const struct command_name *command;
    struct rules rules;
    int limit;
};

struct reply_hello {
    bool greeting; /* the first words of a connection */
    int clients;
};

struct reply_ok {
    enum deed {
        DEED_SET_PREFS,
        DEED_LOGGED_OUT,
        DEED_SAID,
        DEED_KICKED,
        DEED_BANNED,
        DEED_UNBANNED,
        DEED_RENAMED,
        DEED_FORGOT,
        DEED_STAGED,
        DEED_OPENED_SIGNUP,
        DEED_CLOSED_SIGNUP,
        DEED_STOPPING,
    } deed;
    const char *name;
    int count;
};

struct reply_help {
    bool detail; /* about one command, or one group of them */
    int count;
    const struct command_name *const *commands;
};

struct reply_rules {
    bool detail; /* about `rules`; else the list */
    struct rules rules;
};

struct top_row {
    int rank; /* 0 for no row */
    struct who who;
    int value, games;
};

struct reply_game {
    enum occasion { GAME_STARTED, GAME_MOVED, GAME_SHOWN, GAME_REPLAYED } occasion;
    const struct match *match;
    struct top_row standing; /* on the `total` board, after a ranked game's last move */
    int players;             /* on that board */
};

struct reply_check {
    struct rules rules;
    struct marks marks;
    uint8_t points[BOXES];
};

struct reply_hint {
    const struct position *position;
    const struct advice *advice;
    bool unranks; /* the game was ranked until now */
};

struct reply_par {
    struct rules rules;
    bool optimal;
    double expected;
};

struct reply_review {
    int64_t id;
    const struct trail *trail;
    const struct review *review;
    bool whole; /* every move, even if that takes more than a screen */
};

struct reply_player {
    enum arrival {
        PLAYER_NAMED,
        PLAYER_RETURNED,
        PLAYER_ELSEWHERE, /* and left there: the client is still who it was */
        PLAYER_REISSUED,
    } arrival;
    struct who who;
    const char *code;          /* NULL unless it is new */
    const struct match *match; /* in progress, or NULL */
    struct rules rules;        /* of `standing` */
    struct top_row standing;   /* that a guest's last game brought */
    const char *removed_from;  /* a tournament that goes on without the player, or NULL */
};

enum measure { BY_TOTAL, BY_BEST };

struct reply_top {
    struct rules rules;
    enum measure by;
    bool bots;
    int players, count;
    struct top_row rows[TOP_ROWS];
    struct top_row you;
};

struct who_row {
    struct who who;
    const struct match *match; /* or NULL */
    bool you;
    bool veiled;      /* in a frozen tournament: how the game stands is not told */
    char address[46]; /* for the admin alone, like `idle` */
    int idle;         /* in seconds */
};

struct reply_who {
    int clients, count;
    const struct who_row *rows;
};

struct reply_history {
    int count;
    const struct history_row *rows;
};

struct profile_board {
    struct rules rules;
    bool bot;
    struct top_row total, best;
};

/* A player, as the admin sees one. */
struct reply_profile {
    bool banned;
    struct prefs prefs;
    struct who_row seats[2];              /* the person and the bot; `number` is 0 when away */
    const struct student_record *student; /* or NULL */
    const char *class;
    int board_count;
    const struct profile_board *boards;
};

struct counters {
    int64_t started, finished, won, moves, points;
};

/* Bucket i counts the replies that took at most 2^i microseconds; the last has no bound. */
enum { TIME_BUCKETS = 24 };

struct reply_stats {
    int64_t uptime; /* in seconds */
    int clients, clients_peak, players;
    int64_t errors;
    struct counters all;
    const struct counters *by_rules; /* RULES_COUNT of them */
    int64_t memory;                  /* resident bytes */
    const int64_t *reply_times;      /* TIME_BUCKETS of them */
    int64_t reply_time_sum;
    int64_t median, p99; /* upper bounds, in microseconds */
    bool storing, signup;
};

/* Part of a file, for cornetctl. */
struct reply_chunk {
    const uint8_t *bytes;
    size_t length;
    bool last;
};

struct reply_event {
    enum event_kind {
        EVENT_SAID,
        EVENT_LEADER,
        EVENT_TOURNAMENT,
        EVENT_REPLACED,
        EVENT_KICKED,
        EVENT_BANNED,
        EVENT_RECODED,
        EVENT_IDLE,
        EVENT_SHUTDOWN,
    } kind;
    const char *text; /* what was said, or who leads */
    struct rules rules;
    int number; /* the leader's total, or the seconds of silence */
    enum news news;
    struct round round;
    const struct match *stopped; /* the game that this news cut short, or NULL */
};

struct reply {
    enum reply_type {
        REPLY_PROMPT, /* nothing but the prompt, and nothing at all in JSON */
        REPLY_ERROR,
        REPLY_HELLO,
        REPLY_OK,
        REPLY_HELP,
        REPLY_RULES,
        REPLY_GAME,
        REPLY_CHECK,
        REPLY_HINT,
        REPLY_REVIEW,
        REPLY_PAR,
        REPLY_PLAYER,
        REPLY_TOP,
        REPLY_WHO,
        REPLY_HISTORY,
        REPLY_PROFILE,
        REPLY_STATS,
        REPLY_CLASS,
        REPLY_CLASSES,
        REPLY_TOURNAMENT,
        REPLY_TOURNAMENTS,
        REPLY_DEBRIEF,
        REPLY_GAMES,
        REPLY_CHUNK,
        REPLY_EVENT,
        REPLY_BYE,
    } type;
    union {
        struct reply_error error;
        struct reply_hello hello;
        struct reply_ok ok;
        struct reply_help help;
        struct reply_rules rules;
        struct reply_game game;
        struct reply_check check;
        struct reply_hint hint;
        struct reply_review review;
        struct reply_par par;
        struct reply_player player;
        const struct reply_top *top;
        struct reply_who who;
        struct reply_history history;
        const struct reply_profile *profile;
        const struct reply_stats *stats;
        struct reply_class class;
        struct reply_classes classes;
        const struct reply_tournament *tournament;
        struct reply_tournaments tournaments;
        struct reply_debrief debrief;
        struct reply_games games;
        struct reply_chunk chunk;
        struct reply_event event;
    };
};
