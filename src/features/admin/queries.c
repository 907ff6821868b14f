/* Queries on blocks. */
#include "features/admin/private.h"
#include "store/sql.h"

/* The table is emptied and filled again, so that no page keeps an address that has left it. */
bool store_put_block(struct store *store, const char *address, int64_t until, int64_t now)
{
    sqlite3_stmt *rows = SQL_QUERY(
        store,
        "SELECT json_group_object(address, until) FROM blocks WHERE (address != ? OR ? < 0) AND until > ?",
        SQL_TEXT(address), SQL_INT(until), SQL_INT(now));
    char *kept = xstrdup(sql_next(store, rows) ? sql_text(rows, 0) : "{}");
    bool ok =
        sql_done(store, rows) && sql_run(store, "DELETE FROM blocks", NULL) &&
        SQL_RUN(store, "INSERT INTO blocks SELECT key, value FROM json_each(?)", SQL_TEXT(kept)) &&
        (until <= 0 ||
         SQL_RUN(store, "INSERT INTO blocks VALUES (?, ?)", SQL_TEXT(address), SQL_INT(until)));

    free(kept);
    return ok;
}

bool store_each_block(struct store *store,
                      bool (*visit)(void *, const char *address, int64_t until), void *context)
{
    sqlite3_stmt *rows = sql_query(store, "SELECT address, until FROM blocks ORDER BY until", NULL);

    for (int row = 1; sql_next(store, rows); row++)
        if (!visit(context, sql_text(rows, 0), sqlite3_column_int64(rows, 1)))
            sql_damaged(store, "blocks", row);
    return sql_done(store, rows);
}
