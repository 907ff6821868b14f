/* A game as it is stored: a plain value that can be copied into a job. */
#pragma once

#include "features/player/record.h"
#include "games/game.h"

enum { HOST_ID_SIZE = 5 };

struct game_record {
    int64_t id;
    int64_t ended_at; /* a stamp; 0 while it is played */
    struct owner owner;
    bool ranked;
    char host[HOST_ID_SIZE]; /* the id of what it counts for, or "" for a game of one's own */
    uint16_t number;         /* among its owner's games there, from 1 */
    struct game game;
};
