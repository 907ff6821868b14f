/* The pieces of the table that the other screens of Yam's show too. */
#pragma once

#include "games/yams/yams.h"

const char *yams_box_name(const struct page *page, enum box box);

/* A set of boxes, by their names. */
void yams_boxes(struct page *page, unsigned boxes);

/* The fields "turn" and "dice". */
void yams_json_dice(struct buf *out, const struct yams *yams);

/* The rest of an object: each of `boxes` with its points. */
void yams_json_boxes(struct buf *out, unsigned boxes, const uint8_t points[BOXES]);
