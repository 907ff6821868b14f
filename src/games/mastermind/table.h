/* The hooks of mastermind_table that other files hold. */
#pragma once

#include "games/mastermind/mastermind.h"

void mastermind_table_board(struct page *page, const struct table_column *columns, int count);
void mastermind_table_prompt(struct page *page, const struct position *position);
void mastermind_table_tell(struct page *page, const char *name, const struct position *position,
                           bool whole_turn);
struct move mastermind_casual_move(const struct position *position, uint64_t whim);
