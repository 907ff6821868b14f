/* Deleted rows are zeroed (secure_delete), but a page that was split or merged may keep an old copy
 * of a row in its unused space. So the tables that hold names are written anew. */
#include "store/erase.h"

#include "store/sql.h"

#define REWRITE(table)                                                                             \
    "CREATE TEMP TABLE kept AS SELECT * FROM " table ";"                                           \
    "DELETE FROM " table ";"                                                                       \
    "INSERT INTO " table " SELECT * FROM kept;"                                                    \
    "DROP TABLE kept;"

static bool store_erase_player(struct store *store, uint32_t id)
{
    return SQL_RUN(store, "DELETE FROM games WHERE player = ? AND ended_at IS NOT NULL",
                   SQL_INT(id)) &&
           SQL_RUN(store, "DELETE FROM tallies WHERE player = ?", SQL_INT(id)) &&
           SQL_RUN(store, "DELETE FROM students WHERE player = ?", SQL_INT(id)) &&
           SQL_RUN(store, "DELETE FROM players WHERE id = ?", SQL_INT(id));
}

bool store_erase_players(struct store *store, const uint32_t *ids, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!store_erase_player(store, ids[i]))
            return false;
    /* These have no index by player, so they are gone through once for all. */
    return sql_script(
               store,
               "DELETE FROM games WHERE ended_at IS NULL AND player NOT IN (SELECT id FROM players);"
               "DELETE FROM move_log WHERE game NOT IN (SELECT id FROM games);"
               "DELETE FROM ungraded WHERE game NOT IN (SELECT id FROM games);"
               "DELETE FROM entries WHERE player NOT IN (SELECT id FROM players);") &&
           sql_script(store, REWRITE("players") REWRITE("students"));
}

bool store_scrub(struct store *store)
{
    return sql_script(store, "PRAGMA wal_checkpoint(TRUNCATE)");
}
