/* What the coach answers. */
#pragma once

#include "games/advice.h"
#include "render/reply.h"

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
    bool whole;   /* every move, even if that takes more than a screen */
    bool playing; /* the reader has a game in progress */
};

extern const struct reply_kind reply_hint, reply_par, reply_review;
