/* What is stored of a table, as plain values that can be copied into a job. Whose turn it is never
 * is: it follows from the games. */
#pragma once

#include "features/play/record.h"
#include "games/house.h"
#include "games/table.h"

/* Who sits: a person, a player's bot, or the house at one of its levels. */
struct party {
    uint32_t player; /* 0 for the house */
    uint8_t variant; /* 1 for a bot; the house's level */
};

static inline struct party party_of(struct owner owner)
{
    return (struct party){owner.player, owner.bot};
}

static inline struct owner party_owner(struct party party)
{
    return (struct owner){party.player, party.player != 0 && party.variant != 0};
}

static inline bool party_same(struct party a, struct party b)
{
    return a.player == b.player && a.variant == b.variant;
}

/* A choice that is left to chance. */
#define CHOICE_DRAWN "?"

struct seat_record {
    int place; /* rises along the table, and never changes */
    struct party party;
    bool gone;                    /* has left since the start */
    char choice[TABLE_DEAL_SIZE]; /* in a swap: the rival's deal, or "" until it is chosen */
    int64_t game;                 /* 0 until the games are dealt, all at once */

    /* Bit N if the clock played move N, of 40 at most at a table; bit 0 if it chose a deal. */
    uint64_t clocked;
};

struct table_record {
    char id[HOST_ID_SIZE];
    struct rules rules;
    enum table_style style;
    int size;
    int clock;            /* seconds a turn */
    bool running;         /* it has started */
    bool pairs;           /* a duel with whoever asks for the same game */
    bool private;         /* only its id leads to it */
    struct party invited; /* the only one who may sit down, unless its `player` is 0 */
    int count;
    struct seat_record seats[TABLE_SEATS_MAX]; /* in playing order */
};

static inline bool record_is_forsaken(const struct table_record *record)
{
    for (int i = 0; i < record->count; i++)
        if (!record->seats[i].gone)
            return false;
    return true;
}

/* How two parties have fared against each other, at all their tables. */
struct rivalry {
    struct party parties[2];
    int wins[2], draws;
};

enum { RIVALRIES_MAX = TABLE_SEATS_MAX * (TABLE_SEATS_MAX - 1) / 2 };
