/* What the files of this folder ask of each other. */
#pragma once

#include "features/admin/admin.h"
#include "features/chat/chat.h"
#include "features/class/class.h"

/* A copy of the database, which cornetctl draws out a chunk at a time. */

/* The state of the admin feature. */
struct admin {
    uint64_t copier; /* the client that is taking a backup, or 0 */
    int block_count;
    struct block *blocks;
    bool has_expired; /* the disk still holds a block that is over */
};

extern const struct feature admin_feature;

static inline struct admin *admin_of(const struct server *server)
{
    return server_state(server, &admin_feature);
}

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

/* Blocked addresses, and the feature's hooks for them. */
extern const struct command block_commands[];
bool blocks_load(struct server *server, struct store *store);
void blocks_expire(struct server *server);
void blocks_close(struct server *server);

/* The connection of that name or #NUMBER. If there is none, the client is told. */
struct client *request_connection(struct request *request, const char *name);

/* An `until` of 0 lifts the block, and one below 0 leaves it. Those that ended by `now` are
 * dropped. */
bool store_put_block(struct store *store, const char *address, int64_t until, int64_t now);
bool store_each_block(struct store *store,
                      bool (*visit)(void *, const char *address, int64_t until), void *context);
