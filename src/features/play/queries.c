/* Queries on games and on the move log. */
#include "features/play/private.h"
#include "store/sql.h"

enum {
    /* A game that ends before this many later moves never has its row rewritten by pruning. */
    LOG_KEPT_MOVES = 400000,
    /* Pruning holds up other writes, so it goes by small steps. */
    LOG_PRUNED_MOVES = 2048,
};

/* What a profile counts leaves tournaments out. */
static bool store_credit(struct store *store, const struct game_record *record)
{
    return store_credit_game(store, record->owner.player, record->ended_at, record->stamp) &&
           (record->owner.player == 0 || record_tournament(record) != NULL ||
            SQL_RUN(
                store,
                "INSERT OR FAIL INTO played VALUES (?, ?, ?, 1) ON CONFLICT DO UPDATE SET games = games + 1",
                SQL_OWNER(record->owner), SQL_TEXT(RULES_ID(record->game.position.rules))));
}

bool store_put_game(struct store *store, const struct game_record *record)
{
    const struct game *game = &record->game;
    struct buf list = {0};

    game_write_moves(game, &list);
    const char *moves = buf_string(&list);
    bool ok =
        SQL_RUN(store,
                "REPLACE INTO games (" GAME_COLUMNS ", status, score)"
                " VALUES (?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), nullif(?, ''), nullif(?, 0),"
                " nullif(?, ''), nullif(?, 0), NULL, nullif(?, 0), nullif(?, 0), ?, ?)",
                SQL_INT(record->id), SQL_OWNER(record->owner),
                SQL_TEXT(RULES_ID(game->position.rules)), SQL_BLOB(game->deck.seed),
                SQL_TEXT(DECK_DEAL(&game->deck)), SQL_TEXT(moves), SQL_INT(record->ranked),
                SQL_INT(record->ended_at), SQL_TEXT(record->at_table ? "" : record->host),
                SQL_INT(record->number), SQL_TEXT(record->at_table ? record->host : ""),
                SQL_INT(record->stamp), SQL_INT(record->day), SQL_INT(record->started_at),
                SQL_TEXT(game_status_name(game->position.status)), SQL_INT(game->position.score));
    buf_free(&list);
    return ok && (record->hinted == 0 || store_put_hint(store, record)) &&
           (record->ended_at == 0 || store_credit(store, record));
}

/* OR FAIL, because a failure aborts the transaction anyway: SQLite then keeps no copy of pages to
 * undo this statement alone. */
static bool store_end_game(struct store *store, const struct game_record *record)
{
    const struct position *position = &record->game.position;
    struct buf list = {0};

    game_write_moves(&record->game, &list);
    const char *moves = buf_string(&list);
    bool ok = SQL_RUN(store,
                      "UPDATE OR FAIL games SET moves = ?, status = ?, score = ?, ranked = ?,"
                      " ended_at = ?, stamp = ?, aside = 0 WHERE id = ?",
                      SQL_TEXT(moves), SQL_TEXT(game_status_name(position->status)),
                      SQL_INT(position->score), SQL_INT(record->ranked), SQL_INT(record->ended_at),
                      SQL_INT(record->stamp), SQL_INT(record->id));
    buf_free(&list);
    return ok && store_credit(store, record);
}

bool store_put_move(struct store *store, const struct game_record *record)
{
    const struct game *game = &record->game;
    char space[MOVE_TEXT_SIZE];

    if (game_is_over(game))
        return store_end_game(store, record);
    move_log_add(store, record->id, game_word(game, game_last_move(game), space));
    return true;
}

bool store_put_hint(struct store *store, const struct game_record *record)
{
    struct game counted;
    struct buf list = {0};

    record_as_hinted(record, &counted);
    game_write_moves(&counted, &list);
    const char *moves = buf_string(&list);
    bool ok = SQL_RUN(store, "UPDATE games SET ranked = 0, counted = ? WHERE id = ?",
                      SQL_TEXT(moves), SQL_INT(record->id));
    buf_free(&list);
    return ok;
}

bool store_set_aside(struct store *store, int64_t id, bool aside)
{
    return SQL_RUN(store, "UPDATE games SET aside = ?1 WHERE id = ?2 AND aside != ?1",
                   SQL_INT(aside), SQL_INT(id));
}

struct folding {
    struct store *store;
    int64_t from, open; /* the first open game from that id on */
};

/* Old moves are mostly those of a run of finished games, which one query finds out. */
static bool store_fold_move(void *context, int64_t game, const char *word)
{
    struct folding *folding = context;
    struct store *store = folding->store;

    if (game < folding->from || game > folding->open) {
        sqlite3_stmt *rows = SQL_QUERY(store,
                                       "SELECT id FROM games INDEXED BY games_open"
                                       " WHERE id >= ? AND ended_at IS NULL ORDER BY id LIMIT 1",
                                       SQL_INT(game));
        folding->from = game;
        folding->open = sql_next(store, rows) ? sqlite3_column_int64(rows, 0) : INT64_MAX;
        if (!sql_done(store, rows))
            return false;
    }
    return game != folding->open ||
           SQL_RUN(store, "UPDATE games SET moves = moves || ? || ' ' WHERE id = ?", SQL_TEXT(word),
                   SQL_INT(game));
}

/* Moves the log, up to move number `last`, into the rows of the games that are still open. */
static bool store_fold_log(struct store *store, int64_t last)
{
    return move_log_each(store, last, store_fold_move, &(struct folding){store}) &&
           move_log_drop(store, last);
}

/* Both are 0 if the log is empty. */
static bool store_log_bounds(struct store *store, int64_t *first, int64_t *last)
{
    return sql_number(store, "SELECT min(seq) FROM move_log", first) &&
           sql_number(store, "SELECT max(seq) FROM move_log", last);
}

void store_prune_log(struct store *store, bool all)
{
    int64_t first, last;

    if (!all && store->log.unpruned_moves < LOG_PRUNED_MOVES)
        return;
    store->log.unpruned_moves = 0;
    if (!store_log_bounds(store, &first, &last))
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
    return sql_number(store, SQL_LAST_ID("games"), id);
}

bool store_read_game(sqlite3_stmt *row, struct game_record *record)
{
    uint8_t seed[SEED_BYTES];
    struct rules rules;

    *record = (struct game_record){
        .id = sqlite3_column_int64(row, 0),
        .owner = SQL_READ_OWNER(row, 1),
        .ranked = sqlite3_column_int(row, 7) != 0,
        .ended_at = sqlite3_column_int64(row, 8),
        .stamp = sqlite3_column_int64(row, 12),
        .number = (uint16_t)sqlite3_column_int(row, 10),
        .day = sqlite3_column_int(row, 14),
        .started_at = sqlite3_column_int64(row, 15),
        .at_table = sqlite3_column_type(row, 11) != SQLITE_NULL,
    };
    for (const char *counted = sql_text(row, 13); *counted != '\0'; counted++)
        record->hinted += *counted == ' ';
    return SQL_COPY(record->host, row, record->at_table ? 11 : 9) && sql_rules(row, 3, &rules) &&
           sql_bytes(row, 4, seed, SEED_BYTES) &&
           game_start(&record->game, rules, seed, sql_text(row, 5)) &&
           game_read_moves(&record->game, sql_text(row, 6));
}

bool store_read_counted_game(sqlite3_stmt *row, struct game_record *record)
{
    if (!store_read_game(row, record))
        return false;
    if (record->hinted > 0) {
        struct game played = record->game;
        game_rewind(&record->game, &played);
        if (!game_read_moves(&record->game, sql_text(row, 13)))
            return false;
    }
    return game_is_over(&record->game);
}

bool store_read_games(struct store *store, sqlite3_stmt *rows, struct game_record *records,
                      double *skills, int *count)
{
    for (*count = 0; sql_next(store, rows); (*count)++) {
        struct game_record *record = &records[*count];
        if (!store_read_game(rows, record) || !game_is_over(&record->game))
            sql_damaged(store, "games", record->id);
        if (skills != NULL)
            skills[*count] = sql_real(rows, GAME_COLUMN_COUNT);
    }
    return sql_done(store, rows);
}

bool store_put_grade(struct store *store, int64_t game, double skill)
{
    return SQL_RUN(store, "UPDATE games SET skill = ? WHERE id = ?", SQL_REAL(skill),
                   SQL_INT(game));
}

struct loading {
    struct store *store;
    struct loaded {
        struct game_record record;
        bool aside;
    } * games; /* in the order of their ids */
    size_t count;
};

static bool store_load_rows(struct loading *loading)
{
    struct store *store = loading->store;
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT " GAME_COLUMNS ", aside FROM games"
                                   " WHERE ended_at IS NULL AND player != 0 ORDER BY id",
                                   NULL);

    while (sql_next(store, rows)) {
        loading->games = xgrow(loading->games, loading->count, sizeof *loading->games);
        struct loaded *game = &loading->games[loading->count++];
        game->aside = sqlite3_column_int(rows, GAME_COLUMN_COUNT) != 0;
        if (!store_read_game(rows, &game->record))
            sql_damaged(store, "games", game->record.id);
    }
    return sql_done(store, rows);
}

static int loaded_compare(const void *id, const void *game)
{
    return COMPARE(*(const int64_t *)id, ((const struct loaded *)game)->record.id);
}

static bool store_load_move(void *context, int64_t id, const char *word)
{
    const struct loading *loading = context;
    struct loaded *game =
        bsearch(&id, loading->games, loading->count, sizeof *game, loaded_compare);

    return game == NULL || game_read_moves(&game->record.game, word) ||
           sql_damaged(loading->store, "games", id);
}

bool store_each_open_game(struct store *store,
                          bool (*visit)(void *, const struct game_record *, bool aside),
                          void *context)
{
    /* The log is read and not folded, so that this needs no write and works on a full disk. */
    struct loading loading = {store, xmalloc(0)};
    bool ok =
        store_load_rows(&loading) && move_log_each(store, INT64_MAX, store_load_move, &loading);

    for (size_t i = 0; ok && i < loading.count; i++) {
        const struct loaded *game = &loading.games[i];
        if (game_is_over(&game->record.game) || !visit(context, &game->record, game->aside))
            ok = sql_damaged(store, "games", game->record.id);
    }
    free(loading.games);
    return ok;
}

bool store_get_game(struct store *store, struct owner owner, int64_t id, struct game_record *record)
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
                         " AND ended_at IS NOT NULL ORDER BY stamp DESC LIMIT 1",
                         SQL_OWNER(owner));
    record->id = 0;
    if (sql_next(store, rows) && (!store_read_game(rows, record) || !game_is_over(&record->game)))
        sql_damaged(store, "games", record->id);
    return sql_done(store, rows);
}

bool store_history(struct store *store, struct owner owner, int64_t before,
                   struct game_record records[HISTORY_GAMES + 1], int *count)
{
    sqlite3_stmt *rows = SQL_QUERY(store,
                                   "SELECT " GAME_COLUMNS " FROM games"
                                   " WHERE player = ? AND bot = ? AND ended_at IS NOT NULL"
                                   " AND stamp < ? ORDER BY stamp DESC LIMIT ?",
                                   SQL_OWNER(owner), SQL_INT(before), SQL_INT(HISTORY_GAMES + 1));

    for (*count = 0; sql_next(store, rows); (*count)++)
        if (!store_read_game(rows, &records[*count]) || !game_is_over(&records[*count].game))
            sql_damaged(store, "games", records[*count].id);
    return sql_done(store, rows);
}

enum sweep_result store_empty_log(struct store *store, int64_t *last)
{
    int64_t first, newest;

    if (!store_log_bounds(store, &first, &newest))
        return SWEEP_FAILED;
    /* A log that another sweep has emptied numbers its moves anew. */
    if (*last == 0 || *last > newest)
        *last = newest;
    if (!store_fold_log(store, first + SWEEP_ROWS))
        return SWEEP_FAILED;
    return first + SWEEP_ROWS < *last ? SWEEP_MORE : SWEEP_DONE;
}

#define OPEN_GAMES "(SELECT id, player FROM games INDEXED BY games_open WHERE ended_at IS NULL)"
#define FORGOTTEN_IN_RANGE "(SELECT id FROM players WHERE name = '' AND " SWEEP_RANGE("id") ")"

/* Open games and finished ones each have their own index. */
const struct sweep_stage games_erasure[] = {
    {.script = SQL_KEEP_LAST_ID("games")},
    {.window = SWEEP_WINDOW(OPEN_GAMES, "id"),
     .change = "DELETE FROM games WHERE id IN (SELECT id FROM " OPEN_GAMES
               " WHERE " SWEEP_RANGE("id") " AND " SQL_FORGOTTEN("player") ")"},
    {.window = SWEEP_WINDOW("players", "id"),
     .change = "DELETE FROM games WHERE id IN (SELECT id FROM games"
               " WHERE ended_at IS NOT NULL AND player IN " FORGOTTEN_IN_RANGE SWEEP_LIMIT ")"},
    {SWEEP_DELETE("played", "player", SQL_FORGOTTEN("player"))},
    {.step = store_empty_log},
    {NULL},
};

bool store_give_id(struct store *store, const char *id)
{
    return SQL_RUN(store, "INSERT INTO given_ids (id) VALUES (?)", SQL_TEXT(id)) &&
           SQL_RUN(store, "DELETE FROM given_ids WHERE seq <= last_insert_rowid() - ?",
                   SQL_INT(IDS_REMEMBERED));
}

bool store_each_given_id(struct store *store, void (*visit)(const struct server *, const char *),
                         const struct server *server)
{
    sqlite3_stmt *rows = sql_query(store, "SELECT id FROM given_ids ORDER BY seq", NULL);

    while (sql_next(store, rows))
        visit(server, sql_text(rows, 0));
    return sql_done(store, rows);
}
