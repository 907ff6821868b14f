/* Stored tournaments: their settings, who entered, and the skill of their games. */
#pragma once

#include "features/tournament/record.h"
#include "store/store.h"
#include "store/sweep.h"

/* A game of a tournament, as its standings see it. */
struct result {
    int64_t game;
    char tournament[HOST_ID_SIZE];
    struct owner owner;
    int64_t stamp;
    int number, score;
    double skill; /* NaN until it is graded */
};

bool store_put_tournament(struct store *store, const struct tournament_record *tournament);

/* Only what the referee changes: from `state` on. */
bool store_put_state(struct store *store, const struct tournament_record *tournament);

/* Only `elapsed`, and never backwards. */
bool store_put_clock(struct store *store, const struct tournament_record *tournament);

/* Gives CLASS_GONE to the tournaments of any class of that name. */
bool store_disown_tournaments(struct store *store, const char *class);

/* The homework's date moves to `due_at`: those who had been given longer, but not so long, follow.
 * A date of one's own that fell in the outage, which may be empty, is deferred instead. */
bool store_move_dates(struct store *store, const char *id, int64_t was, int64_t due_at,
                      struct outage outage);

/* What the player decides (`seated`, `attempt`, `touched_at`), and what the admin does (`extra`,
 * `removed`, `due_at`). Either adds the entry if need be. */
bool store_put_seated(struct store *store, const struct entry_record *entry);
bool store_put_ruling(struct store *store, const struct entry_record *entry);

/* A finished game waits for the coach from store_await_grade until store_put_grade. */
bool store_await_grade(struct store *store, int64_t game);
bool store_put_grade(struct store *store, int64_t game, double skill);

/* Those of the `asked` games that are still waiting. */
bool store_ungraded_games(struct store *store, const int64_t *games, int asked,
                          struct game_record *records, int *count);

/* The tournament's finished games with an id above `after`, in that order. `skills` may be NULL. */
bool store_tournament_games(struct store *store, const char *id, int64_t after,
                            struct game_record *records, double *skills, int room, int *count);

/* Oldest first. A visitor returns false for a row that contradicts the others. */
bool store_each_tournament(struct store *store,
                           bool (*visit)(void *, const struct tournament_record *), void *context);
bool store_each_entry(struct store *store, bool (*visit)(void *, const struct entry_record *),
                      void *context);

/* Games in progress too: their `stamp` is 0. */
bool store_each_result(struct store *store, bool (*visit)(void *, const struct result *),
                       void *context);

/* A stage of a sweep, after games were deleted. */
#define SWEEP_UNGRADED SWEEP_DELETE("ungraded", "game", "game NOT IN (SELECT id FROM games)")

extern const struct sweep_stage entries_erasure[];
