/* What the coach answers. */
#pragma once

#include "features/board/board.h"
#include "games/advice.h"
#include "render/reply.h"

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

struct reply_review {
    int64_t id;
    const struct trail *trail;
    const struct review *review;
    bool whole;   /* every move, even if that takes more than a screen */
    bool playing; /* the reader has a game in progress */
};

/* News: a ranked game has its skill. */
struct reply_graded {
    int64_t id;
    struct rules rules;
    double skill, par;
    struct top_row row; /* on the board of skill */
    int players;
};

extern const struct reply_kind reply_hint, reply_par, reply_review, reply_graded;

/* Asks a person before the first hint of a ranked game. Its facts are the position. */
extern const struct reply_kind reply_hint_question;
