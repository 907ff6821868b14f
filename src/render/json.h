/* Private to render/: the fields of each kind of reply, inside an object that is already open. */
#pragma once

#include "render/page.h"
#include "render/writer.h"

/* json_game.c */
void json_game(struct buf *out, const struct reply_game *game);
void json_dice(struct buf *out, const struct yams *yams); /* and the turn */
void json_check(struct buf *out, const struct reply_check *check);
void json_rules(struct buf *out, const struct reply_rules *rules);

/* json_coach.c */
void json_hint(struct buf *out, const struct reply_hint *hint);
void json_review(struct buf *out, const struct reply_review *reply);

/* json_lists.c */
void json_top(struct buf *out, const struct reply_top *top);
void json_who(struct buf *out, const struct reply_who *who, bool admin);
void json_history(struct buf *out, const struct reply_history *history);
void json_profile(struct buf *out, const struct reply_profile *profile);
void json_stats(struct buf *out, const struct reply_stats *stats);
