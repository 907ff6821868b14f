/* Fetching one of a client's finished games: from the disk, or for a guest from memory. */
#pragma once

#include "engine/request.h"

/* Finds the game that the request's one word names, or with no word the latest, and calls `then`
 * with it, which replies. If there is none, or a tournament forbids it, the client gets the error
 * instead. */
void recall_game(struct request *request, void (*then)(struct client *, const struct match *));
