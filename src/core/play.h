/* The life of a game at a seat. A guest's step takes effect at once; a player's is stored first. */
#pragma once

#include "core/client.h"

/* Each replies, or submits a job that will. `deal` is NULL for an ordinary game. */
void play_start(struct client *client, struct rules rules, const char *deal);
void play_move(struct client *client, struct move move);

/* Puts a stored tally on the boards, and announces a new leader. */
void play_rank(struct server *server, struct seat *seat, const struct tally *tally);
