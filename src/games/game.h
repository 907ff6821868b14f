/* A game of any family. It is a plain value, and its rule set, seed, deal and moves give it back
 * whole: resuming, replaying, reviewing and verifying are the same loop. */
#pragma once

#include "base/buf.h"
#include "games/deck.h"
#include "games/position.h"

struct game {
    struct position position;
    int move_count;
    uint8_t moves[MOVES_MAX]; /* packed: read them with game_move */
    struct deck deck;
};

struct game_bounds {
    int score; /* no game scores more */
    int deal;  /* digits in a deal, at most */
    int digit; /* the highest of them */
};

/* What a family of games provides. Resigning and the list of moves are common to all. */
struct game_hooks {
    const char *name;
    int move_bytes; /* that hold any of its moves: three bits for the kind, and the value */
    struct game_bounds (*bounds)(struct rules rules);

    /* Sets up a zeroed position. NULL if zeroes will do. */
    void (*start)(struct position *position, struct deck *deck);

    /* Plays any move on a game in progress, and keeps its status and score up to date.
     * A refusal leaves the position and the deck as they were. */
    enum move_error (*play)(struct position *position, struct deck *deck, struct move move);
};

const char *game_family_name(struct rules rules);
struct game_bounds game_bounds(struct rules rules);
const char *game_status_name(enum status status);
bool game_status_parse(const char *name, enum status *status);

/* `deal` is "" or digits, with commas ignored. False if it does not suit the rule set. */
bool game_start(struct game *game, struct rules rules, const uint8_t seed[SEED_BYTES],
                const char *deal);

/* Starts `game` as `played` started, so that its moves can be gone through again. */
void game_rewind(struct game *game, const struct game *played);

/* What the player saw and did, and nothing else. */
void game_trail(const struct game *game, struct trail *trail);

/* A refusal leaves the game as it was. */
enum move_error game_play(struct game *game, struct move move);

/* Moves count from 0. */
struct move game_move(const struct game *game, int index);
struct move game_last_move(const struct game *game);

/* Appends the moves as they are stored, each word followed by a space. */
void game_write_moves(const struct game *game, struct buf *out);

/* Plays such a list. False at the first word that is not a legal move. */
bool game_read_moves(struct game *game, const char *moves);

static inline bool game_is_over(const struct game *game)
{
    return game->position.status != STATUS_PLAYING;
}
