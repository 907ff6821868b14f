/* The pieces of the coach's screens: in a family's own words where it has some, else in plain ones.
 */
#pragma once

#include "games/family.h"

/* Never NULL, though any of its hooks may be. */
const struct family_lessons *lessons_of(struct rules rules);

/* As the hooks of the same names, but for any move of any family. */
void lesson_move(struct page *page, struct rules rules, struct move move);
void lesson_deed(struct page *page, const struct position *position, struct move move);
void lesson_situation(struct page *page, const struct position *position);
void lesson_heading(struct page *page, struct rules rules);
void lesson_row(struct page *page, const struct position *position, const struct verdict *step);

/* For a row: the best move from `best_column` on and the loss up to `loss_column`, or "=". */
void lesson_verdict(struct page *page, struct rules rules, const struct verdict *step,
                    int best_column, int loss_column);
