/* Stored tournaments: their settings, who entered, and the skill of their games. */
#pragma once

#include "store/store.h"

/* A finished game of a tournament, as its standings see it. */
struct result {
    int64_t game;
    char tournament[TOURNAMENT_ID_SIZE];
    struct owner owner;
    int64_t ended_at;
    int score;
    double skill; /* NaN until it is graded */
};

bool store_put_tournament(struct store *store, const struct tournament_record *tournament);

/* Only `elapsed` and `active_at`, and never backwards. */
bool store_put_clock(struct store *store, const struct tournament_record *tournament);

/* What the player decides (`seated`), and what the admin does (`extra`, `removed`). */
bool store_put_seat(struct store *store, const struct entry_record *entry);
bool store_put_ruling(struct store *store, const struct entry_record *entry);

/* A finished game waits for the coach from store_await_grade until store_put_grade. */
bool store_await_grade(struct store *store, int64_t game);
bool store_put_grade(struct store *store, int64_t game, double skill);
bool store_ungraded_games(struct store *store, struct match *matches, int room, int *count);

/* The tournament's finished games with an id above `after`, in that order. `skills` may be NULL. */
bool store_tournament_games(struct store *store, const char *id, int64_t after,
                            struct match *matches, double *skills, int room, int *count);

/* Oldest first. A visitor returns false for a row that contradicts the others. */
bool store_each_tournament(struct store *store,
                           bool (*visit)(void *, const struct tournament_record *), void *context);
bool store_each_entry(struct store *store, bool (*visit)(void *, const struct entry_record *),
                      void *context);
bool store_each_result(struct store *store, bool (*visit)(void *, const struct result *),
                       void *context);
