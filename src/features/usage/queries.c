/* Queries on the days of use. */
#include "features/usage/usage.h"
#include "store/sql.h"

_Static_assert((int)USE_PEAK <= BACKLOG_COUNTS, "the backlog has room for each count");

bool store_add_uses(struct store *store, int day, struct uses uses)
{
    for (int use = 0; use < USE_PEAK; use++)
        uses.of[use] += store->backlog.of[use];
    store->backlog = (struct backlog){0};
    return SQL_RUN(store,
                   "INSERT INTO days VALUES (date(?1 * 86400, 'unixepoch'), ?2, ?3, ?4, ?5, ?6, ?7)"
                   " ON CONFLICT (date) DO UPDATE SET games_finished = games_finished + ?2,"
                   " games_started = games_started + ?3, moves = moves + ?4,"
                   " new_players = new_players + ?5, tables = tables + ?6,"
                   " clients_peak = max(clients_peak, ?7)",
                   SQL_INT(day), SQL_INT(uses.of[USE_FINISHED]), SQL_INT(uses.of[USE_STARTED]),
                   SQL_INT(uses.of[USE_MOVES]), SQL_INT(uses.of[USE_PLAYERS]),
                   SQL_INT(uses.of[USE_TABLES]), SQL_INT(uses.of[USE_PEAK]));
}

void store_count_use(struct store *store, enum use use)
{
    store->backlog.of[use]++;
}

bool store_settle_uses(struct store *store)
{
    for (int use = 0; use < USE_PEAK; use++)
        if (use != USE_MOVES && store->backlog.of[use] > 0)
            return store_add_uses(store, date_day(clock_wall()), (struct uses){0});
    return true;
}

bool store_each_day(struct store *store, void (*visit)(void *, int day, const struct uses *),
                    void *context)
{
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT games_finished, games_started, moves, new_players, tables,"
                  " clients_peak, strftime('%s', date) / 86400 FROM days",
                  NULL);

    while (sql_next(store, rows)) {
        struct uses uses;
        for (int use = 0; use < USES; use++)
            uses.of[use] = sqlite3_column_int64(rows, use);
        visit(context, sqlite3_column_int(rows, USES), &uses);
    }
    return sql_done(store, rows);
}
