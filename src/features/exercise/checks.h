/* What each player has made of each exercise. games/exercise.h lists the exercises. */
#pragma once

#include "features/player/player.h"
#include "games/exercise.h"

enum check_result { CHECK_UNTRIED, CHECK_FAILED, CHECK_PASSED };

struct check {
    enum check_result result;
    int64_t at; /* the date of the first pass, or else of the last try; 0 if untried */
};

struct check checks_get(const struct server *server, const struct player *player,
                        const struct exercise *exercise);

/* Takes in what the disk has. A pass stays as it is. */
void checks_put(struct server *server, const struct player *player, const struct exercise *exercise,
                struct check check);
void checks_drop(struct server *server, const struct player *player);
