/* The pieces of the board that Mastermind's other screens show too. */
#pragma once

#include "games/mastermind/mastermind.h"

/* A code of 0 is hidden, and shows as question marks. */
void mastermind_pegs(struct page *page, uint32_t code, int pegs, bool spaced);

/* The secret of a game that is over, or 0 if it is veiled and does not show it. */
uint32_t mastermind_shown_secret(const struct game *game);

void mastermind_marks(struct page *page, struct marks marks);
void mastermind_marks_in_words(struct page *page, struct marks marks);

/* As fields. */
void mastermind_json_marks(struct buf *out, struct marks marks);
void mastermind_json_sizes(struct buf *out, struct rules rules);
