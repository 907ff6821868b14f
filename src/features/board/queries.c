/* Queries on the table `tallies`. */
#include "features/board/board.h"
#include "store/sql.h"

#define SCORES_COLUMNS                                                                             \
    "player, bot, rules, recent, best, total_at, best_at, skill, skill_games, skill_at, ungraded_at"

static bool store_read_scores(sqlite3_stmt *row, struct scores *scores)
{
    const char *recent = sql_text(row, 3);

    *scores = (struct scores){
        .owner = SQL_READ_OWNER(row, 0),
        .best = (uint16_t)sqlite3_column_int(row, 4),
        .total_at = sqlite3_column_int64(row, 5),
        .best_at = sqlite3_column_int64(row, 6),
        .skill = {(uint16_t)sqlite3_column_int(row, 7), (uint16_t)sqlite3_column_int(row, 8),
                  sqlite3_column_int64(row, 9)},
        .ungraded_at = sqlite3_column_int64(row, 10),
    };
    if (!sql_rules_index(row, 2, &scores->rules) || scores->skill.value > SKILL_PERFECT ||
        scores->best > game_bounds(rules_at(scores->rules)).score)
        return false;
    while (*recent != '\0') {
        char *end;
        unsigned long score = strtoul(recent, &end, 10);
        if (*end != ' ' || score > scores->best || scores->count == RECENT_GAMES)
            return false;
        scores->recent[scores->count++] = (uint16_t)score;
        recent = end + 1;
    }
    return scores->count > 0;
}

bool store_count_game(struct store *store, const struct ranked_game *game)
{
    const char *rules = RULES_ID(rules_at(game->rules));
    struct scores scores = {0};
    struct buf recent = {0};
    sqlite3_stmt *rows = SQL_QUERY(
        store, "SELECT " SCORES_COLUMNS " FROM tallies WHERE player = ? AND bot = ? AND rules = ?",
        SQL_OWNER(game->owner), SQL_TEXT(rules));

    if (sql_next(store, rows) && !store_read_scores(rows, &scores))
        sql_damaged(store, "tallies", game->owner.player);
    if (!sql_done(store, rows))
        return false;
    scores_add(&scores, game);
    for (int i = 0; i < scores.count; i++)
        buf_printf(&recent, "%d ", scores.recent[i]);
    const char *list = buf_string(&recent);
    bool ok = SQL_RUN(
        store,
        "INSERT INTO tallies (player, bot, rules, recent, best, total_at, best_at, ungraded_at, games)"
        " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, json_array(?9)) ON CONFLICT DO UPDATE"
        " SET recent = ?4, best = ?5, total_at = ?6, best_at = ?7, ungraded_at = ?8,"
        " games = json_insert(iif(json_array_length(games) < ?10, games,"
        " json_remove(games, '$[0]')), '$[#]', ?9)",
        SQL_OWNER(game->owner), SQL_TEXT(rules), SQL_TEXT(list), SQL_INT(scores.best),
        SQL_INT(scores.total_at), SQL_INT(scores.best_at), SQL_INT(game->stamp), SQL_INT(game->id),
        SQL_INT(RECENT_GAMES));
    buf_free(&recent);
    return ok;
}

bool store_put_skill(struct store *store, const struct scores *scores)
{
    return SQL_RUN(store,
                   "UPDATE tallies SET skill = ?, skill_games = ?, skill_at = ?,"
                   " ungraded_at = iif(ungraded_at = ?, 0, ungraded_at)"
                   " WHERE player = ? AND bot = ? AND rules = ?",
                   SQL_INT(scores->skill.value), SQL_INT(scores->skill.games),
                   SQL_INT(scores->skill.since), SQL_INT(scores->ungraded_at),
                   SQL_OWNER(scores->owner), SQL_TEXT(RULES_ID(rules_at(scores->rules))));
}

bool store_each_scores(struct store *store, bool (*visit)(void *, const struct scores *),
                       void *context)
{
    sqlite3_stmt *rows = sql_query(store, "SELECT " SCORES_COLUMNS " FROM tallies", NULL);
    struct scores scores;

    while (sql_next(store, rows))
        if (!store_read_scores(rows, &scores) || !visit(context, &scores))
            sql_damaged(store, "tallies", sqlite3_column_int64(rows, 0));
    return sql_done(store, rows);
}

#define RATING_COLUMNS "rating, deviation, volatility, tables, rated_at"

static struct rating store_read_rating(sqlite3_stmt *row)
{
    return (struct rating){sqlite3_column_double(row, 0), sqlite3_column_double(row, 1),
                           sqlite3_column_double(row, 2), sqlite3_column_int(row, 3),
                           sqlite3_column_int64(row, 4)};
}

bool store_get_rating(struct store *store, struct owner owner, struct rules rules,
                      struct rating *rating)
{
    const char *id = RULES_ID(rules);
    sqlite3_stmt *rows = SQL_QUERY(
        store, "SELECT " RATING_COLUMNS " FROM ratings WHERE player = ? AND bot = ? AND rules = ?",
        SQL_OWNER(owner), SQL_TEXT(id));

    *rating = sql_next(store, rows) ? store_read_rating(rows) : (struct rating){0};
    return sql_done(store, rows);
}

bool store_put_rating(struct store *store, struct owner owner, struct rules rules,
                      const struct rating *rating)
{
    return SQL_RUN(store, "REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?, ?, ?)", SQL_OWNER(owner),
                   SQL_TEXT(RULES_ID(rules)), SQL_REAL(rating->value), SQL_REAL(rating->deviation),
                   SQL_REAL(rating->volatility), SQL_INT(rating->tables),
                   SQL_INT(rating->rated_at));
}

bool store_each_rating(struct store *store, bool (*visit)(void *, const struct scores *),
                       void *context)
{
    sqlite3_stmt *rows =
        sql_query(store, "SELECT " RATING_COLUMNS ", player, bot, rules FROM ratings", NULL);

    while (sql_next(store, rows)) {
        struct scores scores = {SQL_READ_OWNER(rows, 5), .rating = store_read_rating(rows)};
        if (!sql_rules_index(rows, 7, &scores.rules) || !(scores.rating.volatility > 0) ||
            !visit(context, &scores))
            sql_damaged(store, "ratings", scores.owner.player);
    }
    return sql_done(store, rows);
}

const struct sweep_stage scores_erasure[] = {
    {SWEEP_DELETE("ratings", "player", SQL_FORGOTTEN("player"))},
    {SWEEP_DELETE("tallies", "player", SQL_FORGOTTEN("player"))},
    {NULL},
};
