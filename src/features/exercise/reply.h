/* Cases, verdicts and results, as text and as JSON. */
#pragma once

#include "features/exercise/sitting.h"

struct reply_exercise {
    const struct sitting *sitting;
    struct check check; /* as it is stored */
    bool wrong;         /* the answer to the sitting's next case was, which ends it */
};

/* All of a player's results. Its two functions also serve as a part of another reply. */
struct reply_exercises {
    const struct server *server;
    const struct player *player;
};

extern const struct reply_kind reply_exercise, reply_exercises;

/* A line for each exercise that was tried; and the field `exercises`. */
void exercises_text(struct page *page, const struct reply_exercises *results);
void exercises_json(struct buf *out, const struct reply_exercises *results);

/* The first needs the `word`, and the last the `limit`. */
extern const struct problem problem_unknown_exercise, problem_no_sitting, problem_extra_answers;
