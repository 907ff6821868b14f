/* Queries for the admin's commands. */
#include "features/teaching/queries.h"

#include "features/play/queries.h"
#include "features/tournament/queries.h"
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

bool store_delete_tournament(struct store *store, const char *id)
{
    return SQL_RUN(store, "UPDATE tournaments SET state = 'deleted' WHERE id = ?", SQL_TEXT(id));
}

bool store_count_deleted(struct store *store, int64_t *count)
{
    return sql_number(store, "SELECT count(*) FROM tournaments WHERE state = 'deleted'", count);
}

#define EACH_DELETED "SELECT min(id) FROM tournaments WHERE id > ?1 AND state = 'deleted'"

const struct sweep_stage tournaments_erasure[] = {
    {.script = SQL_KEEP_LAST_ID("games")},
    {.window = EACH_DELETED,
     .change = "DELETE FROM games WHERE id IN"
               " (SELECT id FROM games WHERE tournament = ?2" SWEEP_LIMIT ")"},
    {.step = store_empty_log},
    {SWEEP_UNGRADED},
    {.window = EACH_DELETED, .change = "DELETE FROM entries WHERE tournament = ?2"},
    {.window = EACH_DELETED, .change = "DELETE FROM admissions WHERE tournament = ?2"},
    {.script = "DELETE FROM tournaments WHERE state = 'deleted'"},
    {NULL},
};
