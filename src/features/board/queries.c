/* Queries on the table `tallies`. */
#include "features/board/queries.h"

#include <stdlib.h>

#include "features/player/queries.h"
#include "games/game.h"
#include "store/sql.h"

bool store_put_scores(struct store *store, const struct scores *scores)
{
    struct buf recent = {0};

    for (int i = 0; i < scores->count; i++) {
        buf_put_int(&recent, scores->recent[i]);
        buf_putc(&recent, ' ');
    }
    const char *list = buf_string(&recent);
    bool ok = SQL_RUN(store, "REPLACE INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?)",
                      SQL_OWNER(scores->owner), SQL_TEXT(RULES_ID(rules_at(scores->rules))),
                      SQL_TEXT(list), SQL_INT(scores->best), SQL_INT(scores->total_at),
                      SQL_INT(scores->best_at));
    buf_free(&recent);
    return ok;
}

static bool store_read_scores(sqlite3_stmt *row, struct scores *scores)
{
    const char *recent = sql_text(row, 3);

    *scores = (struct scores){
        .owner = SQL_READ_OWNER(row, 0),
        .best = (uint16_t)sqlite3_column_int(row, 4),
        .total_at = sqlite3_column_int64(row, 5),
        .best_at = sqlite3_column_int64(row, 6),
    };
    if (!sql_rules_index(row, 2, &scores->rules) ||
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

bool store_each_scores(struct store *store, bool (*visit)(void *, const struct scores *),
                       void *context)
{
    sqlite3_stmt *rows = sql_query(
        store, "SELECT player, bot, rules, recent, best, total_at, best_at FROM tallies", NULL);
    struct scores scores;

    while (sql_next(store, rows))
        if (!store_read_scores(rows, &scores) || !visit(context, &scores))
            sql_damaged(store, "tallies", sqlite3_column_int64(rows, 0));
    return sql_done(store, rows);
}

const struct sweep_stage scores_erasure[] = {
    {SWEEP_DELETE("tallies", "player", SQL_FORGOTTEN("player"))},
    {NULL},
};
