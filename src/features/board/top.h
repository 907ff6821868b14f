/* `top`, and the news of a new leader. */
#pragma once

#include "engine/command.h"
#include "features/board/board.h"

extern const struct command top_commands[];
extern const struct reply_kind reply_top;

/* An object, or null for no row. */
void top_row_json(struct buf *out, const struct top_row *row, enum measure by);

/* A value of that board as people read it, valid to the end of the block. */
const char *top_value(const struct page *page, int value, enum measure by, char space[NUMBER_SIZE]);
#define TOP_VALUE(page, value, by) top_value(page, value, by, (char[NUMBER_SIZE]){0})

/* Puts a stored game on the boards; its skill follows. */
void top_count_game(struct server *server, struct account *account, const struct ranked_game *game);

/* Tells those who are between games that the account has taken the lead. */
void top_announce(struct server *server, const struct account *account, struct rules rules);
