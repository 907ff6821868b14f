/* A game of any family. It is a plain value, and its rule set, seed, deal and moves give it back
 * whole: resuming, replaying, reviewing and verifying are the same loop. */
#pragma once

#include "base/buf.h"
#include "games/family.h"
#include "games/rules.h"

struct game {
    struct position position;
    int move_count;
    uint8_t moves[MOVES_MAX]; /* packed: read them with game_move */
    struct deck deck;
};

const char *game_family_name(struct rules rules);
struct game_bounds game_bounds(struct rules rules);
const char *game_status_name(enum status status);

/* `deal` is "" or digits, with commas ignored. False if it does not suit the rule set. */
bool game_start(struct game *game, struct rules rules, const uint8_t seed[SEED_BYTES],
                const char *deal);

/* Starts `game` as `played` started, so that its moves can be gone through again. */
void game_rewind(struct game *game, const struct game *played);

/* What the player saw and did, and nothing else. */
void game_trail(const struct game *game, struct trail *trail);

/* Gives MOVE_OK, MOVE_NO_GAME, or an index into the family's `refusals`. A refusal leaves the game
 * as it was. */
int game_play(struct game *game, struct move move);

/* A legal move as the command that plays it. That of any MOVE_RESIGN is "resign". */
const char *move_command(struct rules rules, struct move move, char space[MOVE_TEXT_SIZE]);
#define MOVE_COMMAND(rules, move) move_command(rules, move, (char[MOVE_TEXT_SIZE]){0})

/* Plays a command, if it is legal and spelt just so. After false, the game is of no more use. */
bool game_play_command(struct game *game, const char *command);

/* Moves count from 0. */
struct move game_move(const struct game *game, int index);
struct move game_last_move(const struct game *game);

/* A move of the game as the one word that is stored. */
const char *game_word(const struct game *game, struct move move, char space[MOVE_TEXT_SIZE]);

/* Appends the moves as they are stored, each word followed by a space. */
void game_write_moves(const struct game *game, struct buf *out);

/* Reads one of those words, as a move that may not be legal. */
bool game_parse_word(const struct game *game, const char *word, struct move *move);

/* Plays such a list. False at the first word that is not a legal move. */
bool game_read_moves(struct game *game, const char *moves);

static inline bool game_is_over(const struct game *game)
{
    return game->position.status != STATUS_PLAYING;
}
