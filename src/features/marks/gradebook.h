/* The server's part in `class export`: a class's columns, and what each student did in them.
 *
 * `.gradebook CLASS` answers with `class` and four arrays:
 *   columns      `title`, and the `id` of the first tournament; the oldest first
 *   tournaments  those that have ended: `id`, `column`, `rules`, `games`, `marked`, `ungraded`
 *   pending      the others: `id`, `title`
 *   students     `entrant`, `id`, `email`, `real_name`, `group`, `name`; and `checks`, with 1 or 0
 *                for each exercise tried
 * `column` is a place in the first.
 *
 * `.results ENTRANT` answers with `skills`: that of each tournament at which the student was
 * present, by its id. The whole grid in one reply would hold the loop. */
#pragma once

#include "engine/command.h"

extern const struct command gradebook_commands[];
