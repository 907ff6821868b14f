/* The page of slips that a teacher prints, cuts out and hands round. */
#pragma once

#include "base/buf.h"
#include "cornetctl/link.h"

/* Fills an empty `page` with a slip for each student of a `class` reply who has a code, sorted by
 * group, or with the one of a `reissue`. Returns how many; with none, the page stays empty. */
size_t slips_render(struct buf *page, const json_t *reply, enum lang lang);

/* Appends a copy of that `page` for the desk, which serves `slips_style` at `stylesheet`. It costs
 * far less than drawing the QR codes again. */
void slips_copy_linked(struct buf *out, const char *page, const char *stylesheet, enum lang lang);

extern const char slips_style[];
