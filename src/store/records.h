/* What is stored, as plain values that can be copied into a job. Times are clock_wall()'s. */
#pragma once

#include "games/game.h"

enum {
    NAME_MIN_CHARACTERS = 2,
    NAME_MAX_CHARACTERS = 20,
    NAME_SIZE = 4 * NAME_MAX_CHARACTERS + 1,
    CODE_HASH_BYTES = 32,
    TALLY_GAMES = 10,
    HISTORY_GAMES = 20,
    TOURNAMENT_ID_SIZE = 5,
    TITLE_SIZE = 121,
    CLASS_NAME_SIZE = 65,
    SKILL_UNITS = 10000,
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
    char tournament[TOURNAMENT_ID_SIZE]; /* "" for a game of one's own */
    uint16_t number;                     /* within the tournament, from 1 */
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

struct student_record {
    uint32_t player;
    char id[65], real_name[201], email[255]; /* "" where the class list has none */
    bool seen;                               /* has logged in */
};

enum tournament_state { TOURNAMENT_OPEN, TOURNAMENT_RUNNING, TOURNAMENT_PAUSED, TOURNAMENT_ENDED };

static inline const char *tournament_state_name(enum tournament_state state)
{
    static const char *const names[] = {"open", "running", "paused", "ended"};

    return names[state];
}

struct tournament_record {
    char id[TOURNAMENT_ID_SIZE];
    char title[TITLE_SIZE];
    char class[CLASS_NAME_SIZE]; /* "" if anyone may join */
    struct rules rules;
    int games;
    bool by_skill, same_deals, bots, coach;
    uint8_t seed[SEED_BYTES]; /* secret until the end */
    int64_t created_at;

    enum tournament_state state;
    bool locked;
    int64_t frozen_at; /* 0 unless it is frozen */
    int64_t duration;  /* 0 for no limit */
    int64_t elapsed;   /* of the duration */
    int64_t active_at; /* the last move, start or resumption */
};

/* A player, or the player's bot, in a tournament. */
struct entry_record {
    char tournament[TOURNAMENT_ID_SIZE];
    uint32_t player;
    int64_t joined_at;
    int64_t extra; /* time beyond the duration */
    bool seated;   /* has not left */
    bool removed;
};
