/* The life of a game at a seat. A guest's step takes effect at once; a player's is stored first. */
#pragma once

#include "engine/client.h"
#include "features/tournament/tournament.h"

/* Each replies, or submits a job that will. `deal` is NULL for an ordinary game. */
void play_start(struct client *client, struct rules rules, const char *deal);
void play_move(struct client *client, struct move move);

/* Starts the entrant's next game, and sets aside any of the entrant's own. */
void play_start_in(struct client *client, const struct entry *entry);

/* Why the entrant, who may be NULL, can make no move now; or PROBLEM_NONE. */
enum problem play_obstacle(const struct entry *entry);

/* A tournament game that ends without a move of its player goes through these three: the game as it
 * will be, then on the disk thread its write, then its end in memory. */
struct match play_resigned(struct server *server, const struct match *match);
bool play_store_move(struct store *store, const struct match *match);
void play_forfeit(struct server *server, const struct match *resigned);

/* Puts a stored tally on the boards, and announces a new leader. */
void play_rank(struct server *server, struct seat *seat, const struct tally *tally);
