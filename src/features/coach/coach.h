/* What other features take from the coach. */
#pragma once

#include "features/play/play.h"

struct reply_review {
    int64_t id;
    const struct trail *trail;
    const struct review *review;
    bool whole;   /* every move, even if that takes more than a screen */
    bool playing; /* the reader has a game in progress */
};

/* For the admin, its text has the moves and the sum alone. */
extern const struct reply_kind reply_review;
