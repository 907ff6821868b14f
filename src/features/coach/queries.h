/* The games behind a place on the board of skill. */
#pragma once

#include "features/play/record.h"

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
