/* For the teacher: what a class got wrong. */
#pragma once

#include "games/debrief.h"
#include "render/reply.h"

struct reply_debrief {
    const char *id; /* of the tournament */
    const struct debrief *debrief;
    bool optimal;
};

extern const struct reply_kind reply_debrief;
