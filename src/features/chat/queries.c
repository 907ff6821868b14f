/* Queries on mutes. */
#include "features/chat/private.h"
#include "store/sql.h"

bool store_put_mute(struct store *store, uint32_t player, uint32_t other, bool muted)
{
    if (muted)
        return SQL_RUN(store, "INSERT OR IGNORE INTO mutes (player, muted) VALUES (?, ?)",
                       SQL_INT(player), SQL_INT(other));
    return SQL_RUN(store, "DELETE FROM mutes WHERE player = ? AND muted = ?", SQL_INT(player),
                   SQL_INT(other));
}

bool store_each_mute(struct store *store, void (*visit)(void *, uint32_t player, uint32_t other),
                     void *context)
{
    sqlite3_stmt *rows = sql_query(store, "SELECT player, muted FROM mutes", NULL);

    while (sql_next(store, rows))
        visit(context, (uint32_t)sqlite3_column_int64(rows, 0),
              (uint32_t)sqlite3_column_int64(rows, 1));
    return sql_done(store, rows);
}

const struct sweep_stage mutes_erasure[] = {
    {SWEEP_DELETE("mutes", "player", SQL_FORGOTTEN("player") " OR " SQL_FORGOTTEN("muted"))},
    {NULL},
};
