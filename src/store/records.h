/* What is stored, as plain values that can be copied into a job. Times are clock_wall()'s. */
#pragma once

#include "game/game.h"

enum {
    NAME_MIN_CHARACTERS = 2,
    NAME_MAX_CHARACTERS = 20,
    NAME_SIZE = 4 * NAME_MAX_CHARACTERS + 1,
    CODE_HASH_BYTES = 32,
    TALLY_GAMES = 10,
    HISTORY_GAMES = 20,
};

/* How text is shown to someone. */
struct prefs {
    uint8_t lang; /* enum lang */
    bool color;
    bool ascii;
};

/* A player or that player's bot. Player 0 is any guest. */
struct owner {
    uint32_t player;
    bool bot;
};

struct player_record {
    uint32_t id;
    char name[NAME_SIZE];
    uint8_t code_hash[CODE_HASH_BYTES];
    struct prefs prefs;
    bool banned;
    uint16_t last_rules[2]; /* as indexes: the person's, then the bot's */
};

/* The parts of a player that change on their own. */
enum player_field { FIELD_NAME, FIELD_CODE, FIELD_PREFS, FIELD_BANNED };

/* A game, and whose it is. */
struct match {
    int64_t id;
    int64_t ended_at; /* 0 while it is played */
    struct owner owner;
    bool ranked;
    struct game game;
};

/* One owner's ranked results in one rule set: all that its boards need. */
struct tally {
    struct owner owner;
    uint16_t rules; /* as an index */
    uint16_t count; /* of `recent`, oldest first */
    uint16_t recent[TALLY_GAMES];
    uint16_t best;
    int64_t total_at, best_at; /* when each value was reached */
};

struct history_row {
    int64_t id;
    struct rules rules;
    enum status status;
    int score;
    bool ranked;
};
