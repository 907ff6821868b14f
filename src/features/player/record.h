/* What is stored of a player, as plain values that can be copied into a job. */
#pragma once

#include "render/reader.h"
#include "render/who.h"

enum { NAME_MIN_CHARACTERS = 2, CODE_HASH_BYTES = 32 };

/* An account, as the store names it: a player or that player's bot. Player 0 is any guest. */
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
    uint32_t games;         /* finished, by either */
    int64_t played_at;      /* when the latest ended, or 0 */
};

/* The parts of a player that change on their own. */
enum player_field { FIELD_NAME, FIELD_CODE, FIELD_PREFS, FIELD_BANNED };
