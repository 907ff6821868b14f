/* The hooks of yams_table that other files hold. */
#pragma once

#include "games/yams/yams.h"

void yams_table_board(struct page *page, const struct table_column *columns, int count);
void yams_table_tell(struct page *page, const char *name, const struct position *position,
                     bool whole_turn);
struct move yams_casual_move(const struct position *position, uint64_t whim);
