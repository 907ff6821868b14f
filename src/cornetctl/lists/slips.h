/* The page of slips that a teacher prints, cuts out and hands round. */
#pragma once

#include "base/buf.h"
#include "cornetctl/link.h"

/* Fills an empty `page` with a slip for each student of a `class` reply who has a code, sorted by
 * group, or with the one of a `reissue`. Returns how many; with none, the page stays empty.
 * It holds its own style, unless `stylesheet` is an address at which `slips_style` is served. */
size_t slips_render(struct buf *page, const json_t *reply, enum lang lang, const char *stylesheet);

extern const char slips_style[];
