/* `top`, and the news of a new leader. */
#pragma once

#include "engine/command.h"
#include "features/board/board.h"

extern const struct command top_commands[];
extern const struct reply_kind reply_top;

/* An object, or null for no row. */
void top_row_json(struct buf *out, const struct top_row *row);

/* Puts stored scores on the boards, and announces a new leader. */
void top_record(struct server *server, struct account *account, const struct scores *scores);
