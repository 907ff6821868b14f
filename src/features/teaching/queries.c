/* Queries for the admin's commands. */
#include "features/teaching/queries.h"

#include "store/move_log.h"
#include "store/sql.h"

bool store_put_admission(struct store *store, const char *tournament, uint32_t player)
{
    return SQL_RUN(store, "REPLACE INTO admissions VALUES (?, ?)", SQL_TEXT(tournament),
                   SQL_INT(player)) &&
           SQL_RUN(store,
                   "UPDATE entries SET removed = 0, seated = 0"
                   " WHERE tournament = ? AND player = ? AND removed",
                   SQL_TEXT(tournament), SQL_INT(player));
}

bool store_each_admission(struct store *store,
                          bool (*visit)(void *, const char *tournament, uint32_t player),
                          void *context)
{
    sqlite3_stmt *rows = sql_query(store, "SELECT tournament, player FROM admissions", NULL);

    while (sql_next(store, rows))
        if (!visit(context, sql_text(rows, 0), (uint32_t)sqlite3_column_int64(rows, 1)))
            sql_damaged(store, "admissions", sqlite3_column_int64(rows, 1));
    return sql_done(store, rows);
}

bool store_erase_admissions(struct store *store, const uint32_t *ids, size_t count)
{
    (void)ids, (void)count;
    return sql_script(store, "DELETE FROM admissions WHERE player NOT IN (SELECT id FROM players)");
}

#define ITS_GAMES "SELECT id FROM games WHERE tournament = ?"

bool store_delete_tournament(struct store *store, const char *id)
{
    return sql_script(store, SQL_KEEP_LAST_ID("games")) &&
           move_log_erase(store, SQL_QUERY(store, ITS_GAMES, SQL_TEXT(id))) &&
           SQL_RUN(store, "DELETE FROM ungraded WHERE game IN (" ITS_GAMES ")", SQL_TEXT(id)) &&
           SQL_RUN(store, "DELETE FROM games WHERE tournament = ?", SQL_TEXT(id)) &&
           SQL_RUN(store, "DELETE FROM entries WHERE tournament = ?", SQL_TEXT(id)) &&
           SQL_RUN(store, "DELETE FROM admissions WHERE tournament = ?", SQL_TEXT(id)) &&
           SQL_RUN(store, "DELETE FROM tournaments WHERE id = ?", SQL_TEXT(id));
}
