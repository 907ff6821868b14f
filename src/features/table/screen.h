/* A table in words, around the family's board. */
#pragma once

#include "features/table/view.h"

/* All of it, with what to type next. */
void screen_table(struct page *page, const struct view *view);

/* One line: the round, and who is awaited. */
void screen_status(struct page *page, const struct table *table, int you);

/* The line that tells a player to move, and what to type. The viewer must be awaited. */
void screen_your_turn(struct page *page, const struct view *view);

/* The parts of the end: who won, or why it was closed; then the grades and the records. */
void screen_outcome(struct page *page, const struct view *view);
void screen_verdict(struct page *page, const struct view *view);

void screen_board(struct page *page, const struct view *view);

/* The names of the seats in a set, with commas and an "and". */
void screen_names(struct page *page, const struct table *table, unsigned seats);

/* The rule set and the style. */
void screen_game(struct page *page, const struct table_record *record);
