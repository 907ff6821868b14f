/* How a game that its player did not end is told, in every family. */
#pragma once

#include "games/move.h"
#include "render/page.h"

/* For a cell of a table, where a move would stand: "resign", or "time ran out". */
const char *cut_label(const struct page *page, enum cut cut);

/* A sentence without its full stop. `cut` must be somebody's. */
const char *cut_sentence(const struct page *page, enum cut cut);

/* The field "timed_out", "stopped" or "walkover", or none. */
void cut_json(struct buf *out, enum cut cut);
