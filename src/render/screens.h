/* Private to render/: what each kind of reply says to a person. */
#pragma once

#include "render/page.h"

/* text.c */
void screen_reply(struct page *page, const struct reply *reply);

/* screen_session.c */
void screen_hello(struct page *page, const struct reply_hello *hello);
void screen_ok(struct page *page, const struct reply_ok *ok);
void screen_player(struct page *page, const struct reply_player *player);
void screen_event(struct page *page, const struct reply_event *event);
void screen_bye(struct page *page);

/* problem.c and problem_school.c */
void screen_error(struct page *page, const struct reply_error *error);
void problem_explain_school(struct page *page, const struct reply_error *error);

/* help.c */
struct help_text {
    const char *usage, *summary;
    const char *more; /* or NULL */
};
struct help_text help_describe(const struct command_name *command, enum lang lang);
void screen_help(struct page *page, const struct reply_help *help);

/* screen_rules.c */
void screen_rules(struct page *page, const struct reply_rules *rules);
void screen_check(struct page *page, const struct reply_check *check);

/* screen_game.c */
void screen_game(struct page *page, const struct reply_game *game);
const char *screen_status(const struct page *page, enum status status);

/* screen_mastermind.c and screen_yams.c: the game alone, with what to type if it goes on. */
void screen_mastermind(struct page *page, const struct game *game);

void screen_marks(struct page *page, struct marks marks);
void screen_marks_in_words(struct page *page, struct marks marks);
void screen_yams(struct page *page, const struct game *game, enum occasion occasion);
const char *screen_box_name(const struct page *page, enum box box);
void screen_boxes(struct page *page, unsigned boxes);

/* screen_coach.c */
void screen_hint(struct page *page, const struct reply_hint *hint);
void screen_par(struct page *page, const struct reply_par *par);
void screen_review(struct page *page, const struct reply_review *reply);

void screen_deed(struct page *page, const struct position *position, struct move move);
void screen_situation(struct page *page, const struct position *position);

/* screen_lists.c */
void screen_top(struct page *page, const struct reply_top *top);
void screen_who(struct page *page, const struct reply_who *who);
void screen_activity(struct page *page, const struct match *match);
void screen_history(struct page *page, const struct reply_history *history);

/* screen_admin.c */
void screen_stats(struct page *page, const struct reply_stats *stats);
void screen_profile(struct page *page, const struct reply_profile *profile);
void screen_duration(struct page *page, int64_t seconds);

/* screen_tournament.c */
enum { HASH_HEX_SIZE = 65 };
const char *screen_commitment(const struct tournament_record *record, char hex[HASH_HEX_SIZE]);
void screen_tournament(struct page *page, const struct reply_tournament *reply);
void screen_tournaments(struct page *page, const struct reply_tournaments *tournaments);
void screen_news(struct page *page, enum news news, const struct round *round);
void screen_round(struct page *page, const struct match *match);      /* above a game */
void screen_round_next(struct page *page, const struct round *round); /* what to type */

/* screen_class.c */
void screen_class(struct page *page, const struct reply_class *class);
void screen_classes(struct page *page, const struct reply_classes *classes);

/* screen_debrief.c */
void screen_debrief(struct page *page, const struct reply_debrief *reply);
const char *screen_habit(enum lang lang, enum mistake_kind kind);
