/* A game as its player sees it. Nothing here tells the secret or the dice to come. */
#pragma once

#include "games/mastermind/mastermind.h"
#include "games/move.h"
#include "games/rules.h"
#include "games/yams/yams.h"

enum status { STATUS_PLAYING, STATUS_WON, STATUS_LOST, STATUS_FINISHED, STATUS_RESIGNED };

/* The longest game is yams-free, with its hundred turns. */
enum { MOVES_MAX = 100 };

struct position {
    struct rules rules;
    enum status status;
    int score;
    union {
        struct mastermind mastermind;
        struct yams yams;
    };
};

/* Each position of a game, with the move that was made there; then the last position. */
struct trail {
    int count;
    struct move moves[MOVES_MAX];
    struct position positions[MOVES_MAX + 1];
};
