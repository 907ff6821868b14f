/* A row is text, such as "12 r13 9 full ": a game's id and a word for each move. Its key is the
 * number of its last move. */
#include "games/family.h"
#include "store/sql.h"

struct logged_move {
    int64_t game;
    char word[MOVE_TEXT_SIZE];
};

static void row_add(struct buf *row, int64_t game, const char *word)
{
    buf_put_int(row, game);
    buf_putc(row, ' ');
    buf_puts(row, word);
    buf_putc(row, ' ');
}

/* Reads a move, and steps past it. False at the end of the row, or where it is damaged. */
static bool row_next(const char **row, struct logged_move *move)
{
    char *rest;

    move->game = strtoll(*row, &rest, 10);
    if (*rest++ != ' ')
        return false;
    size_t length = strcspn(rest, " ");
    if (length >= sizeof move->word || rest[length] != ' ')
        return false;
    memcpy(move->word, rest, length);
    move->word[length] = '\0';
    *row = rest + length + 1;
    return true;
}

void move_log_add(struct store *store, int64_t game, const char *word)
{
    row_add(&store->log.row, game, word);
    store->log.row_moves++;
    store->log.unpruned_moves++;
}

bool move_log_flush(struct store *store)
{
    int count = store->log.row_moves;

    if (count == 0)
        return true;
    const char *row = buf_string(&store->log.row);
    store->log.row.length = 0;
    store->log.row_moves = 0;
    return SQL_RUN(
        store, "INSERT INTO move_log VALUES (ifnull((SELECT max(seq) FROM move_log), 0) + ?, ?)",
        SQL_INT(count), SQL_TEXT(row));
}

bool move_log_each(struct store *store, int64_t last,
                   bool (*visit)(void *, int64_t game, const char *word), void *context)
{
    sqlite3_stmt *rows = SQL_QUERY(
        store, "SELECT seq, moves FROM move_log WHERE seq <= ? ORDER BY seq", SQL_INT(last));
    struct logged_move move;
    bool ok = true;

    while (ok && sql_next(store, rows)) {
        const char *rest = sql_text(rows, 1);
        while (ok && row_next(&rest, &move))
            ok = visit(context, move.game, move.word);
        if (ok && *rest != '\0')
            ok = sql_damaged(store, "move_log", sqlite3_column_int64(rows, 0));
    }
    return sql_done(store, rows) && ok;
}

bool move_log_drop(struct store *store, int64_t last)
{
    return SQL_RUN(store, "DELETE FROM move_log WHERE seq <= ?", SQL_INT(last));
}
