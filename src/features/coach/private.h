/* What the files of this folder ask of each other. */
#pragma once

#include "features/coach/coach.h"

/* Fills the boards of skill, in the background. The scores that lack a grade say so on disk, so a
 * crash loses none, and the games of an upgraded file are graded like any others. */

/* The coach feature's state. */
struct grading {
    bool busy;          /* a batch is under way */
    int64_t old_stamps; /* up to this one, games are from before the start, and are no news */
};

extern const struct feature coach_feature;

bool grading_load(struct server *server, struct store *store);

/* Starts on the scores that wait, unless it has. */
void grading_wake(struct server *server);

/* The games behind a place on the board of skill. */

struct store;

struct recent_games {
    struct scores scores; /* only `owner` and `rules` are read from, and `ungraded_at` is set */
    int count;
    struct recent_game {
        struct game_record record; /* if it is fresh; a hinted game is resigned there */
        double skill;              /* NaN until it is known */
        bool fresh;                /* it was not, on disk */
    } games[RECENT_GAMES];         /* oldest first */
};

bool store_recent_games(struct store *store, struct recent_games *recent);

/* Writes the fresh skills, and what all of them add up to. */
bool store_put_skills(struct store *store, const struct recent_games *recent);

/* What the coach answers. */

struct reply_hint {
    const struct position *position;
    const struct advice *advice;
    bool counts; /* the game has just gone on the boards, as it stands */
};

struct reply_par {
    struct rules rules;
    bool optimal;
    double expected;
};

/* News: a ranked game has its skill. */
struct reply_graded {
    int64_t id;
    struct rules rules;
    double skill, par;
    struct top_row row; /* on the board of skill */
    int players;
};

extern const struct reply_kind reply_hint, reply_par, reply_graded;

/* Asks a person before the first hint of a ranked game. Its facts are the position. */
extern const struct reply_kind reply_hint_question;
