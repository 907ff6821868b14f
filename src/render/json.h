/* Private to render/: the fields of each kind of reply, inside an object that is already open. */
#pragma once

#include "render/page.h"
#include "render/writer.h"

/* json_game.c */
void json_game(struct buf *out, const struct reply_game *game, const struct round *round);
void json_dice(struct buf *out, const struct yams *yams); /* and the turn */
void json_position(struct buf *out, const struct position *position);
void json_moves(struct buf *out, const struct game *game);
void json_check(struct buf *out, const struct reply_check *check);
void json_rules(struct buf *out, const struct reply_rules *rules, enum lang lang);

/* json_coach.c */
void json_hint(struct buf *out, const struct reply_hint *hint);
void json_par(struct buf *out, const struct reply_par *par);
void json_review(struct buf *out, const struct reply_review *reply);

/* json_lists.c */
void json_top(struct buf *out, const struct reply_top *top);
void json_who(struct buf *out, const struct reply_who *who, bool admin);
void json_history(struct buf *out, const struct reply_history *history);
void json_profile(struct buf *out, const struct reply_profile *profile);
void json_stats(struct buf *out, const struct reply_stats *stats);

/* json_school.c */
void json_student(struct buf *out, const struct student_record *student); /* may be NULL */
void json_class(struct buf *out, const struct reply_class *class);
void json_classes(struct buf *out, const struct reply_classes *classes);
void json_seconds_left(struct buf *out, int seconds);
void json_round(struct buf *out, const struct round *round);
void json_tournament(struct buf *out, const struct reply_tournament *reply, bool admin);
void json_tournaments(struct buf *out, const struct reply_tournaments *tournaments);
void json_debrief(struct buf *out, const struct reply_debrief *reply, enum lang lang);
void json_games(struct buf *out, const struct reply_games *games);
