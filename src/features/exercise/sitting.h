/* A check under way. It belongs to a connection, which need not be logged in, and ends with it. */
#pragma once

#include "features/exercise/checks.h"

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
