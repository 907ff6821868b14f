/* What brings a player back: the daily games, and a profile. */
#pragma once

#include "features/play/play.h"

/* A daily game is a game of one's own, whose seed follows from its day and from a secret. */

enum { GUESSES_COUNTED = 20 };

/* How the named players of a day did, at the game that has no board. */
struct tally {
    int day;
    int counts[GUESSES_COUNTED +
               1]; /* by the moves that it took; the first is of those who failed */
};

struct club {
    uint8_t secret[SEED_BYTES];
    struct tally tallies[2]; /* today's and yesterday's, by the day's parity */
    bool ungraded, grading;
};

extern const struct feature club_feature;
extern const struct command profile_commands[];

static inline struct club *club_of(const struct server *server)
{
    return server_state(server, &club_feature);
}

struct dailies {
    unsigned tried; /* today: a bit for each family */
    int streak;     /* the days in a row with a daily game, up to today or yesterday */
};

bool store_dailies(struct store *store, struct owner owner, int today, struct dailies *dailies);

/* The finished games of that day. A skill is NaN until it is known. */
bool store_each_daily(struct store *store, int day,
                      void (*visit)(void *, const struct game_record *, double skill),
                      void *context);
bool store_ungraded_dailies(struct store *store, int day, struct rules rules,
                            struct game_record *records, int room, int *count);

enum { PROFILE_ROWS = 50, TREND_GAMES = 40, HABIT_GAMES = 10 };

struct profile_row {
    struct rules rules;
    int games;
    int trend_count;
    double trend[TREND_GAMES]; /* skills, the newest first */
};

struct profile {
    struct dailies dailies;
    int row_count, game_count;
    struct profile_row rows[PROFILE_ROWS]; /* the most played first */
    struct game_record games[HABIT_GAMES]; /* the latest graded ones of the latest rule set */
};

/* All but `dailies`. Nothing in it comes from a tournament. */
bool store_profile(struct store *store, struct owner owner, struct profile *profile);
