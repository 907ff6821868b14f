/* Queries on games and on the move log. */
#include "features/play/queries.h"

#include "store/game_row.h"

enum {
    /* A game that ends before this many later moves never has its row rewritten by pruning. */
    LOG_KEPT_MOVES = 400000,
    /* Pruning holds up other writes, so it goes by small steps. */
    LOG_PRUNED_MOVES = 2048,
};

bool store_put_game(struct store *store, const struct match *match)
{
    const struct game *game = &match->game;
    struct buf list = {0};

    game_write_moves(game, &list);
    const char *moves = buf_string(&list);
    bool ok =
        SQL_RUN(store,
                "REPLACE INTO games (" GAME_COLUMNS ", status, score)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), nullif(?, ''), nullif(?, 0), ?, ?)",
                SQL_INT(match->id), SQL_OWNER(match->owner),
                SQL_TEXT(RULES_ID(game->position.rules)), SQL_BLOB(game->deck.seed),
                SQL_TEXT(DECK_DEAL(&game->deck)), SQL_TEXT(moves), SQL_INT(match->ranked),
                SQL_INT(match->ended_at), SQL_TEXT(match->tournament), SQL_INT(match->number),
                SQL_TEXT(game_status_name(game->position.status)), SQL_INT(game->position.score));
    buf_free(&list);
    return ok;
}

bool store_put_move(struct store *store, const struct match *match)
{
    const struct game *game = &match->game;
    char space[MOVE_TEXT_SIZE];

    if (game_is_over(game))
        return store_put_game(store, match);
    store->logged_moves++;
    return SQL_RUN(store, "INSERT INTO move_log (game, move) VALUES (?, ?)", SQL_INT(match->id),
                   SQL_TEXT(move_word(game_last_move(game), space)));
}

bool store_unrank_game(struct store *store, int64_t id)
{
    return SQL_RUN(store, "UPDATE games SET ranked = 0 WHERE id = ?", SQL_INT(id));
}

/* Moves the log, up to and including `last`, into the rows of the games that are still open. */
static bool store_fold_log(struct store *store, int64_t last)
{
    sqlite3_stmt *rows = SQL_QUERY(store,
                                   "SELECT game, move FROM move_log WHERE seq <= ? AND EXISTS"
                                   " (SELECT 1 FROM games INDEXED BY games_open"
                                   "  WHERE id = game AND ended_at IS NULL) ORDER BY seq",
                                   SQL_INT(last));

    while (sql_next(store, rows))
        SQL_RUN(store, "UPDATE games SET moves = moves || ? || ' ' WHERE id = ?",
                SQL_TEXT(sql_text(rows, 1)), SQL_INT(sqlite3_column_int64(rows, 0)));
    return sql_done(store, rows) &&
           SQL_RUN(store, "DELETE FROM move_log WHERE seq <= ?", SQL_INT(last));
}

void store_prune_log(struct store *store, bool all)
{
    int64_t first, last;

    if (!all && store->logged_moves < LOG_PRUNED_MOVES)
        return;
    store->logged_moves = 0;
    if (!sql_number(store, "SELECT min(seq) FROM move_log", &first) ||
        !sql_number(store, "SELECT max(seq) FROM move_log", &last))
        return;
    if (!all)
        last -= LOG_KEPT_MOVES;
    if (first == 0 || last < first)
        return;
    if (!store_begin(store) || !store_fold_log(store, last) || !store_commit(store))
        store_abort(store);
}

bool store_last_game_id(struct store *store, int64_t *id)
{
    return sql_number(store, "SELECT max(id) FROM games", id);
}

bool store_read_game(sqlite3_stmt *row, struct match *match)
{
    uint8_t seed[SEED_BYTES];
    struct rules rules;

    *match = (struct match){
        .id = sqlite3_column_int64(row, 0),
        .owner = sql_owner(row, 1),
        .ranked = sqlite3_column_int(row, 7) != 0,
        .ended_at = sqlite3_column_int64(row, 8),
        .number = (uint16_t)sqlite3_column_int(row, 10),
    };
    return SQL_COPY(match->tournament, row, 9) && sql_rules(row, 3, &rules) &&
           sql_bytes(row, 4, seed, SEED_BYTES) &&
           game_start(&match->game, rules, seed, sql_text(row, 5)) &&
           game_read_moves(&match->game, sql_text(row, 6));
}

bool store_each_open_game(struct store *store, bool (*visit)(void *, const struct match *),
                          void *context)
{
    /* One row for each logged move, so that reading needs no write and works on a full disk. */
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT " GAME_COLUMNS ", move FROM games"
                                   " LEFT JOIN move_log ON game = id"
                                   " WHERE ended_at IS NULL ORDER BY id, seq",
                                   NULL);
    bool more = sql_next(store, rows);

    while (more) {
        struct match match;
        bool sound = store_read_game(rows, &match);
        do {
            sound = sound && game_read_moves(&match.game, sql_text(rows, GAME_COLUMN_COUNT));
            more = sql_next(store, rows);
        } while (more && sqlite3_column_int64(rows, 0) == match.id);
        if (!sound || game_is_over(&match.game) || !visit(context, &match))
            more = sql_damaged(store, "games", match.id);
    }
    return sql_done(store, rows);
}

bool store_get_game(struct store *store, struct owner owner, int64_t id, struct match *match)
{
    sqlite3_stmt *rows;

    if (id != 0)
        rows = SQL_QUERY(store,
                         "SELECT " GAME_COLUMNS " FROM games"
                         " WHERE player = ? AND bot = ? AND id = ? AND ended_at IS NOT NULL",
                         SQL_OWNER(owner), SQL_INT(id));
    else
        rows = SQL_QUERY(store,
                         "SELECT " GAME_COLUMNS " FROM games WHERE player = ? AND bot = ?"
                         " AND ended_at IS NOT NULL ORDER BY ended_at DESC LIMIT 1",
                         SQL_OWNER(owner));
    match->id = 0;
    if (sql_next(store, rows) && (!store_read_game(rows, match) || !game_is_over(&match->game)))
        sql_damaged(store, "games", match->id);
    return sql_done(store, rows);
}

bool store_history(struct store *store, struct owner owner, struct history_row rows[HISTORY_GAMES],
                   int *count)
{
    sqlite3_stmt *found = SQL_QUERY(store,
                                    "SELECT id, rules, status, score, ranked FROM games"
                                    " WHERE player = ? AND bot = ? AND ended_at IS NOT NULL"
                                    " ORDER BY ended_at DESC LIMIT ?",
                                    SQL_OWNER(owner), SQL_INT(HISTORY_GAMES));

    for (*count = 0; sql_next(store, found); (*count)++) {
        struct history_row *row = &rows[*count];
        row->id = sqlite3_column_int64(found, 0);
        row->score = sqlite3_column_int(found, 3);
        row->ranked = sqlite3_column_int(found, 4) != 0;
        if (!sql_rules(found, 1, &row->rules) ||
            !game_status_parse(sql_text(found, 2), &row->status))
            sql_damaged(store, "games", row->id);
    }
    return sql_done(store, found);
}
