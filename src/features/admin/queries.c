/* Queries on settings. */
#include "features/admin/private.h"
#include "store/sql.h"

bool store_put_switch(struct store *store, const char *name, bool on)
{
    return SQL_RUN(store, "REPLACE INTO settings (name, value) VALUES (?, ?)", SQL_TEXT(name),
                   SQL_TEXT(on ? "on" : "off"));
}

bool store_get_switch(struct store *store, const char *name, bool *on)
{
    sqlite3_stmt *rows =
        SQL_QUERY(store, "SELECT 1 FROM settings WHERE name = ? AND value = 'off'", SQL_TEXT(name));

    *on = !sql_next(store, rows);
    return sql_done(store, rows);
}
