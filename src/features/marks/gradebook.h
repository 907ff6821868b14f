/* The server's part in `class export`: a class's columns, and what each student did in them.
 *
 * `.gradebook CLASS` answers with `class` and four arrays:
 *   columns      `title`, and the `id` of the first tournament; the oldest first
 *   tournaments  those that have ended: `id`, `column`, `rules`, `games`, `marked`, `ungraded`
 *   pending      the others: `id`, `title`
 *   students     `id`, `email`, `real_name`, `group`, `name`; `checks`, with 1 or 0 for each
 *                exercise tried; and `results`, each with `tournament`, `score` and `skill`
 * `column` and `tournament` are places in those arrays. An absence has no result. */
#pragma once

#include "engine/command.h"

extern const struct command gradebook_commands[];
