/* The pieces of the table that the other screens of Yam's show too. */
#pragma once

#include "games/yams/yams.h"

const char *yams_box_name(const struct page *page, enum box box);

/* What a lower box asks for, in a few words. */
const char *yams_box_needs(const struct page *page, enum box box);

/* The dice, drawn in six lines; and what can be typed in a game in progress. */
void yams_dice(struct page *page, const uint8_t dice[DICE]);
void yams_choices(struct page *page, const struct position *position);

/* A set of boxes, by their names. */
void yams_boxes(struct page *page, unsigned boxes);

/* The field "dice"; and that field after "turn". */
void yams_json_throw(struct buf *out, const uint8_t dice[DICE]);
void yams_json_dice(struct buf *out, const struct yams *yams);

/* The rest of an object: each of `boxes` with its points. */
void yams_json_boxes(struct buf *out, unsigned boxes, const uint8_t points[BOXES]);
