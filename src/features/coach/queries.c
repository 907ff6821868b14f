/* Queries for the board of skill. */
#include "features/coach/private.h"
#include "store/sql.h"

bool store_recent_games(struct store *store, struct recent_games *recent)
{
    const char *rules = RULES_ID(rules_at(recent->scores.rules));
    sqlite3_stmt *rows =
        SQL_QUERY(store,
                  "SELECT " GAME_COLUMNS ", skill, ungraded_at FROM"
                  " (SELECT key, value, ungraded_at FROM tallies, json_each(games)"
                  "  WHERE player = ? AND bot = ? AND rules = ?)"
                  " JOIN games ON id = value ORDER BY key LIMIT ?",
                  SQL_OWNER(recent->scores.owner), SQL_TEXT(rules), SQL_INT(RECENT_GAMES));

    for (recent->count = 0; sql_next(store, rows); recent->count++) {
        struct recent_game *each = &recent->games[recent->count];
        each->fresh = sqlite3_column_type(rows, GAME_COLUMN_COUNT) == SQLITE_NULL;
        each->skill = each->fresh ? NAN : sqlite3_column_double(rows, GAME_COLUMN_COUNT);
        recent->scores.ungraded_at = sqlite3_column_int64(rows, GAME_COLUMN_COUNT + 1);
        if (each->fresh && !store_read_counted_game(rows, &each->record))
            sql_damaged(store, "games", each->record.id);
    }
    return sql_done(store, rows);
}

bool store_put_skills(struct store *store, const struct recent_games *recent)
{
    for (const struct recent_game *game = recent->games; game < recent->games + recent->count;
         game++)
        if (game->fresh && !store_put_grade(store, game->record.id, game->skill))
            return false;
    return store_put_skill(store, &recent->scores);
}
