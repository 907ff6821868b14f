/* The exercises' checks. */
#pragma once

#include "features/player/player.h"

/* What each player has made of each exercise. games/exercise.h lists the exercises. */

enum check_result { CHECK_UNTRIED, CHECK_FAILED, CHECK_PASSED };

struct check {
    enum check_result result;
    int64_t at; /* the date of the first pass, or else of the last try; 0 if untried */
};

struct check checks_get(const struct server *server, const struct player *player,
                        const struct exercise *exercise);

/* Takes in what the disk has. A pass stays as it is. */
void checks_put(struct server *server, const struct player *player, const struct exercise *exercise,
                struct check check);
void checks_drop(struct server *server, const struct player *player);

/* A check under way. It belongs to a connection, which need not be logged in, and ends with it. */

/* So many answers fit in a line. */
enum { BATCH_MAX = 250 };
_Static_assert(sizeof "reponses" + (size_t)BATCH_MAX * ANSWER_SIZE <= LINE_MAX_BYTES, "one line");

struct sitting {
    uint32_t player;
    uint8_t code_hash[CODE_HASH_BYTES]; /* the player's, at the start */
    const struct exercise *exercise;
    uint8_t seed[SEED_BYTES]; /* never shown */
    int series, done;         /* where the next case is */
};

struct sitting sitting_start(const struct player *player, const struct exercise *exercise);

/* NULL once the player is forgotten or banned, or has another code. */
struct player *sitting_player(struct server *server, const struct sitting *sitting);

/* How many cases are handed out now, all of one series; 0 at the end. */
int sitting_batch(const struct sitting *sitting);
struct exercise_case sitting_case(const struct sitting *sitting, int offset);

/* Moves on, if that is the answer to the next case. There must be one. */
bool sitting_answer(struct sitting *sitting, const char *answer);

static inline bool sitting_has_passed(const struct sitting *sitting)
{
    return sitting->series >= sitting->exercise->required;
}

/* A client has one at most, or NULL. */
struct sitting *sitting_of(const struct client *client);
void sitting_keep(struct client *client, const struct sitting *sitting);
void sitting_end(struct client *client);

/* Cases, verdicts and results, as text and as JSON. */

struct reply_exercise {
    const struct sitting *sitting;
    struct check check; /* as it is stored */
    bool wrong;         /* the answer to the sitting's next case was, which ends it */
};

/* All of a player's results. Its two functions also serve as a part of another reply. */
struct reply_exercises {
    const struct server *server;
    const struct player *player;
};

extern const struct reply_kind reply_exercise, reply_exercises;

/* A line for each exercise that was tried; and the field `exercises`. */
void exercises_text(struct page *page, const struct reply_exercises *results);
void exercises_json(struct buf *out, const struct reply_exercises *results);

/* The first needs the `word`, and the last the `limit`. */
extern const struct problem problem_unknown_exercise, problem_no_sitting;
