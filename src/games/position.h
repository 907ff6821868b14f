/* A game as its player sees it. Nothing here tells a secret or the draws to come. */
#pragma once

#include <stdalign.h>
#include <stddef.h>

#include "games/move.h"

/* The room that a family has for its own data. Every game and every rule set carries it. */
enum { SETTINGS_BYTES = 8, STATE_BYTES = 104 };

/* Marks the struct that a family lays over `position.state`. */
#define STATE __attribute__((may_alias))

/* A rule set, small enough to pass by value. games/rules.h finds them. */
struct rules {
    uint16_t index; /* below RULES_MAX; for arrays in memory, never stored */
    uint8_t family; /* an index into `families` */
    bool endless;   /* there is no goal to reach, and games are not ranked */
    uint8_t settings[SETTINGS_BYTES];
};

enum { RULES_MAX = 1200, RULES_ID_SIZE = 24 };

enum status { STATUS_PLAYING, STATUS_WON, STATUS_LOST, STATUS_FINISHED, STATUS_RESIGNED };

enum { MOVES_MAX = 100 };

struct position {
    struct rules rules;
    enum status status : 8;
    enum cut cut : 8; /* of a resigned game */
    bool veiled : 1;  /* a copy for a viewer, without the deck: see games/table.h */
    bool waiting : 1; /* veiled, and in progress, but its next round is not open */
    int score;
    alignas(uint32_t) uint8_t state[STATE_BYTES];
};

/* Each position of a game, with the move that was made there; then the last position. */
struct trail {
    int count;
    struct move moves[MOVES_MAX];
    struct position positions[MOVES_MAX + 1];
};
