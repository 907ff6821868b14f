/* Fills the boards of skill, in the background. The scores that lack a grade say so on disk, so a
 * crash loses none, and the games of an upgraded file are graded like any others. */
#pragma once

#include "engine/server.h"

/* The coach feature's state. */
struct grading {
    bool busy;          /* a batch is under way */
    int64_t old_stamps; /* up to this one, games are from before the start, and are no news */
};

extern const struct feature coach_feature;

bool grading_load(struct server *server, struct store *store);

/* Starts on the scores that wait, unless it has. */
void grading_wake(struct server *server);
