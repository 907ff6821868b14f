/* One's finished games: from the disk, or for a guest from memory. */
#pragma once

#include "engine/command.h"
#include "features/play/record.h"

extern const struct command history_commands[];

/* An array of finished games, as `history` gives them. */
void history_rows_json(struct buf *out, const struct game_record *rows, int count);

/* Finds the game that the request's one word names, or with no word the latest, and calls `then`
 * with it, which replies. If there is none, or a host forbids it, the client gets the error
 * instead. */
void history_recall(struct request *request,
                    void (*then)(struct client *, const struct game_record *));
