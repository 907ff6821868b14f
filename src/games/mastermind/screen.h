/* The pieces of the board that Mastermind's other screens show too. */
#pragma once

#include "games/mastermind/mastermind.h"

void mastermind_marks(struct page *page, struct marks marks);
void mastermind_marks_in_words(struct page *page, struct marks marks);

/* As fields. */
void mastermind_json_marks(struct buf *out, struct marks marks);
void mastermind_json_sizes(struct buf *out, struct rules rules);
