/* Every named player, in memory, found by id, by name or by code. */
#pragma once

#include <sys/queue.h>
#include <sys/tree.h>

#include "core/reply.h"

/* Where games are played: a player has two, the person's and the bot's, and a guest has one. */
struct seat {
    struct player *player; /* NULL for a guest */
    struct client *client; /* who sits here now, or NULL */
    struct match *match;   /* the game in progress, or NULL */
    struct match *last;    /* a guest's last finished game; a player's are on disk */
    struct match *aside;   /* a game of one's own that made way for a tournament, or NULL */
    SLIST_HEAD(, standing) standings;
    SLIST_HEAD(, entry) entries; /* in tournaments, the last joined first */
    uint16_t last_rules;         /* as an index */
    bool bot;
};

/* A name that is taken. It is claimed before it is stored, so that two requests cannot both get
 * it, and has no player until then. */
struct claim {
    RB_ENTRY(claim) link;
    struct player *player;
    char key[]; /* folded */
};

struct player {
    struct player_record record;
    struct seat seats[2]; /* indexed by `bot` */
    struct claim *claim;
    struct student *student; /* or NULL */
    bool vanishing;          /* being forgotten: found by id alone */
    bool renaming;           /* a new name is being stored */
    RB_ENTRY(player) by_id, by_code;
};

struct players {
    RB_HEAD(player_ids, player) by_id;
    RB_HEAD(player_codes, player) by_code;
    RB_HEAD(claims, claim) claims;
    uint32_t last_id;
    int count;
};

/* NULL if the name is taken. */
struct claim *players_claim(struct players *players, const char *name);
void players_unclaim(struct players *players, struct claim *claim);

/* Takes over the claim on the record's name. */
struct player *players_add(struct players *players, const struct player_record *record,
                           struct claim *claim);

/* Takes over `claim`, which is NULL if the name only changes its case or its accents. */
void players_rename(struct players *players, struct player *player, const char *name,
                    struct claim *claim);
void players_recode(struct players *players, struct player *player,
                    const uint8_t hash[CODE_HASH_BYTES]);

/* The player must be off the boards, with nobody in either seat. */
void players_remove(struct players *players, struct player *player);

/* Each gives NULL if there is none. */
struct player *players_any(struct players *players);
struct player *players_by_id(struct players *players, uint32_t id);
struct player *players_by_name(struct players *players, const char *typed);
struct player *players_by_code(struct players *players, const char *typed);
struct seat *players_seat(struct players *players, struct owner owner);

struct owner seat_owner(const struct seat *seat);
struct who seat_who(const struct seat *seat);

/* Puts away the game in progress, if it is one's own; and brings it back, if there is no other. */
void seat_set_aside(struct seat *seat);
void seat_take_back(struct seat *seat);

/* Frees the seat's games. */
void seat_clear(struct seat *seat);
