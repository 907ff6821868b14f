/* The part of `stats` that outlasts a restart. */
#pragma once

#include "features/usage/usage.h"
#include "render/page.h"

/* Three lines, with their values at `column`: the totals, and the last weeks as a sparkline. */
void trend_text(struct page *page, const struct usage_log *log, int column);

/* A line for each recent day that was not quiet, and one for the totals. */
void trend_table(struct page *page, const struct usage_log *log);

/* Adds `total` and `days` to an open object. */
void trend_json(struct buf *out, const struct usage_log *log);
