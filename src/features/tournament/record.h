/* What is stored of a tournament and its entrants. `created_at` and `due_at` are dates, by
 * clock_wall(). `frozen_at`, `joined_at` and `touched_at` only give an order: see server_stamp. */
#pragma once

#include "features/class/record.h"
#include "features/play/record.h"

enum { TITLE_SIZE = 121, SKILL_UNITS = 10000 };

/* The class of a tournament, once its name has gone to another. No class can be called so. */
#define CLASS_GONE " "

enum tournament_state { TOURNAMENT_OPEN, TOURNAMENT_RUNNING, TOURNAMENT_PAUSED, TOURNAMENT_ENDED };

static inline const char *tournament_state_name(enum tournament_state state)
{
    static const char *const names[] = {"open", "running", "paused", "ended"};

    return names[state];
}

struct tournament_record {
    char id[HOST_ID_SIZE];
    char title[TITLE_SIZE];
    char class[CLASS_NAME_SIZE]; /* "" if anyone may join */
    struct rules rules;
    int games;
    bool by_skill, same_deals, bots, coach;
    uint8_t seed[SEED_BYTES]; /* secret until the end */
    int64_t created_at, stamp;
    char group[GROUP_NAME_SIZE]; /* of its class; "" for all */
    char makeup[HOST_ID_SIZE];   /* the first tournament that it makes up for, or "" */
    int attempts;

    enum tournament_state state;
    bool locked;
    int64_t frozen_at; /* 0 unless it is frozen */
    int64_t duration;  /* 0 for no limit */
    int64_t elapsed;   /* of the duration */
    int64_t due_at;    /* 0 unless it is homework */
};

static inline bool is_homework(const struct tournament_record *tournament)
{
    return tournament->due_at != 0;
}

static inline bool is_under_way(const struct tournament_record *tournament)
{
    return tournament->state == TOURNAMENT_RUNNING || tournament->state == TOURNAMENT_PAUSED;
}

/* The dates between which the disk refused writes. */
struct outage {
    int64_t from, to;
};

/* A date that fell within it gets that time back. Any other is returned as it is. */
static inline int64_t outage_defer(struct outage outage, int64_t date)
{
    return date > outage.from && date <= outage.to ? date + outage.to - outage.from : date;
}

/* A player, or the player's bot, in a tournament. */
struct entry_record {
    char tournament[HOST_ID_SIZE];
    uint32_t player;
    int64_t joined_at;
    int64_t extra; /* time beyond the duration */
    bool seated;   /* has not left */
    bool removed;
    int attempt;        /* the latest, from 1 */
    int64_t due_at;     /* the entrant's own, or 0 */
    int64_t touched_at; /* when last joined, retried or left */
};
