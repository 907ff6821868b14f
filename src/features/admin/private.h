/* What the files of this folder ask of each other. */
#pragma once

#include "features/admin/admin.h"
#include "features/chat/chat.h"
#include "features/class/class.h"

/* A copy of the database, which cornetctl draws out a chunk at a time. */

/* The state of the admin feature. */
struct backups {
    uint64_t copier; /* the client that is taking one, or 0 */
};

extern const struct feature admin_feature;
extern const struct command backup_commands[];

/* Drops the copy of a client that left halfway. */
void backup_tidy(struct server *server);

/* `players`: all of them, in pages. */
extern const struct command census_commands[];

/* The admin's commands on those who are here, and on the server itself. */
extern const struct command moderation_commands[];

/* `player`: one player, as the admin sees them. */
extern const struct command player_commands[];

/* `signup` and `chat`, which last over a restart. */

extern const struct command switch_commands[];

/* A feature's `load`. */
bool switches_load(struct server *server, struct store *store);

/* The part of `stats` that outlasts a restart. */

/* Three lines, with their values at `column`: the totals, and the last weeks as a sparkline. */
void trend_text(struct page *page, const struct usage_log *log, int column);

/* A line for each recent day that was not quiet, and one for the totals. */
void trend_table(struct page *page, const struct usage_log *log);

/* Adds `total` and `days` to an open object. */
void trend_json(struct buf *out, const struct usage_log *log);
