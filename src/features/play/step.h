/* A step starts a game or plays a move, for its player or for anyone else. It is tried on a copy,
 * and the copy takes the game's place once it is stored: if that fails, it never happened. A game
 * has one step at most under way, whoever made it.
 *
 * A step is either submitted alone, or carried by another job, whose hooks then call the last three
 * functions. No step may be made for a player who is `vanishing`. */
#pragma once

#include "features/board/scores.h"
#include "features/play/host.h"

/* The games that make way when another becomes current. */
struct asides {
    int count;
    int64_t *ids;
};

struct step {
    struct open_game *game;       /* for the loop alone; NULL once the step is applied */
    const struct host_kind *kind; /* of its host, or NULL */
    bool new_rules;               /* the account played another rule set last */
    bool ranks;                   /* the step ends a player's ranked game */
    struct asides asides;
    struct game_record next;
};

/* Gives a game that is over its date and its stamp. */
void record_end(struct game_record *record, struct server *server);

/* Starts the game of `record`, which gets its id and owner here, and makes it current. */
void step_start(struct step *step, struct server *server, struct account *account,
                struct host *host, const struct game_record *record);

/* Why the move is illegal or must wait, in which case there is no step. The problem is about the
 * game's position. The host is not asked. */
const struct problem *step_move(struct step *step, struct server *server, struct open_game *game,
                                struct move move);

/* Answers `client`, which may be NULL, with the game: at once for a guest, else once it is stored.
 */
void step_submit(struct step *step, struct server *server, struct client *client);

bool step_write(struct store *store, const struct step *step);
void step_apply(struct step *step, struct server *server, struct client *client);
void step_release(struct step *step);

/* Makes a game that was set aside the current one, and shows it to `client`, whose it is. */
void step_take_up(struct client *client, const struct open_game *game);
