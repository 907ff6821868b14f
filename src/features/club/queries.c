/* Queries on daily games, and for a profile. */
#include "features/club/private.h"
#include "store/sql.h"

/* A profile looks no further back, however many games a bot has played. */
enum { GAMES_SEARCHED = 400 };

bool store_dailies(struct store *store, struct owner owner, int today, struct dailies *dailies)
{
    sqlite3_stmt *rows = SQL_QUERY(store,
                                   "SELECT day, rules FROM games INDEXED BY games_daily"
                                   " WHERE player = ? AND bot = ? AND day <= ? ORDER BY day DESC",
                                   SQL_OWNER(owner), SQL_INT(today));
    struct rules rules;

    *dailies = (struct dailies){0};
    for (int last = today, day;
         sql_next(store, rows) && (day = sqlite3_column_int(rows, 0)) >= last - 1; last = day) {
        dailies->streak += day != last || dailies->streak == 0;
        if (day == today && sql_rules(rows, 1, &rules))
            dailies->tried |= 1U << rules.family;
    }
    return sql_done(store, rows);
}

bool store_each_daily(struct store *store, int day,
                      void (*visit)(void *, const struct game_record *, double skill),
                      void *context)
{
    sqlite3_stmt *rows =
        SQL_QUERY(store,
                  "SELECT " GAME_COLUMNS ", skill FROM games INDEXED BY games_of_day"
                  " WHERE day = ? AND ended_at IS NOT NULL",
                  SQL_INT(day));
    struct game_record record;

    while (sql_next(store, rows)) {
        if (store_read_game(rows, &record))
            visit(context, &record, sql_real(rows, GAME_COLUMN_COUNT));
        else
            sql_damaged(store, "games", record.id);
    }
    return sql_done(store, rows);
}

bool store_ungraded_dailies(struct store *store, int day, struct rules rules,
                            struct game_record *records, int room, int *count)
{
    const char *id = RULES_ID(rules);
    sqlite3_stmt *rows =
        SQL_QUERY(store,
                  "SELECT " GAME_COLUMNS " FROM games INDEXED BY games_of_day"
                  " WHERE day = ? AND rules = ? AND skill IS NULL AND ended_at IS NOT NULL LIMIT ?",
                  SQL_INT(day), SQL_TEXT(id), SQL_INT(room));

    return store_read_games(store, rows, records, NULL, count);
}

static void profile_add_game(struct profile *profile, sqlite3_stmt *row)
{
    struct game_record *game = &profile->games[profile->game_count];
    struct rules rules;

    if (!sql_rules(row, 3, &rules))
        return;
    for (struct profile_row *each = profile->rows; each < profile->rows + profile->row_count;
         each++)
        if (each->rules.index == rules.index && each->trend_count < TREND_GAMES)
            each->trend[each->trend_count++] = sql_real(row, GAME_COLUMN_COUNT);
    if (profile->game_count < HABIT_GAMES &&
        (profile->game_count == 0 || profile->games[0].game.position.rules.index == rules.index) &&
        store_read_counted_game(row, game))
        profile->game_count++;
}

bool store_profile(struct store *store, struct owner owner, struct profile *profile)
{
    /* One who wins a first table by a walkover has a rating, and no finished game yet. */
    sqlite3_stmt *rows =
        SQL_QUERY(store,
                  "SELECT rules, max(games) FROM ("
                  "SELECT rules, games FROM played WHERE player = ? AND bot = ? UNION ALL"
                  " SELECT rules, 0 FROM ratings WHERE player = ? AND bot = ?)"
                  " GROUP BY rules ORDER BY 2 DESC, rules LIMIT ?",
                  SQL_OWNER(owner), SQL_OWNER(owner), SQL_INT(PROFILE_ROWS));

    while (sql_next(store, rows)) {
        struct profile_row *row = &profile->rows[profile->row_count];
        row->games = sqlite3_column_int(rows, 1);
        profile->row_count += sql_rules(rows, 0, &row->rules);
    }
    if (!sql_done(store, rows))
        return false;
    rows = SQL_QUERY(
        store,
        "SELECT * FROM (SELECT " GAME_COLUMNS ", skill FROM games"
        " WHERE player = ? AND bot = ? AND ended_at IS NOT NULL ORDER BY stamp DESC LIMIT ?)"
        " WHERE skill IS NOT NULL AND tournament IS NULL AND day IS NULL",
        SQL_OWNER(owner), SQL_INT(GAMES_SEARCHED));
    while (sql_next(store, rows))
        profile_add_game(profile, rows);
    return sql_done(store, rows);
}
