/* Queries on the results of exercises. */
#include "features/exercise/private.h"
#include "store/sql.h"

bool store_put_check(struct store *store, uint32_t player, const struct exercise *exercise,
                     struct check check)
{
    return SQL_RUN(store,
                   "INSERT INTO checks (player, exercise, passed, checked_at)"
                   " SELECT id, ?2, ?3, ?4 FROM players WHERE id = ?1"
                   " ON CONFLICT (player, exercise) DO UPDATE SET passed = ?3, checked_at = ?4"
                   " WHERE NOT passed",
                   SQL_INT(player), SQL_TEXT(exercise->name), SQL_INT(check.result == CHECK_PASSED),
                   SQL_INT(check.at));
}

bool store_each_check(struct store *store,
                      bool (*visit)(void *, uint32_t player, const struct exercise *, struct check),
                      void *context)
{
    sqlite3_stmt *rows =
        sql_query(store, "SELECT player, exercise, passed, checked_at FROM checks", NULL);

    while (sql_next(store, rows)) {
        uint32_t player = (uint32_t)sqlite3_column_int64(rows, 0);
        const struct exercise *exercise = exercise_find(sql_text(rows, 1));
        struct check check = {sqlite3_column_int(rows, 2) != 0 ? CHECK_PASSED : CHECK_FAILED,
                              sqlite3_column_int64(rows, 3)};
        if (exercise == NULL || !visit(context, player, exercise, check))
            sql_damaged(store, "checks", player);
    }
    return sql_done(store, rows);
}

const struct sweep_stage checks_erasure[] = {
    {SWEEP_DELETE("checks", "player", SQL_FORGOTTEN("player"))},
    {NULL},
};
