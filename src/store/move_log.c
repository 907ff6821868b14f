/* A row is text, such as "12 r13 9 full ": a game's id and a word for each move. Its key is the
 * number of its last move. */
#include "store/move_log.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/tree.h"
#include "games/game.h"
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

static int id_compare(const void *a, const void *b)
{
    return COMPARE(*(const int64_t *)a, *(const int64_t *)b);
}

/* `ids` are in order. */
static bool move_log_erase_ids(struct store *store, const int64_t *ids, size_t count)
{
    sqlite3_stmt *rows = sql_query(store, "SELECT seq, moves FROM move_log", NULL);
    struct logged_move move;
    struct buf kept = {0};

    while (sql_next(store, rows)) {
        struct sql_value seq = SQL_INT(sqlite3_column_int64(rows, 0));
        const char *row = sql_text(rows, 1);
        kept.length = 0;
        for (const char *start = row, *end = row; row_next(&end, &move); start = end)
            if (bsearch(&move.game, ids, count, sizeof *ids, id_compare) == NULL)
                buf_add(&kept, start, (size_t)(end - start));
        if (kept.length == 0)
            SQL_RUN(store, "DELETE FROM move_log WHERE seq = ?", seq);
        else if (kept.length < strlen(row))
            SQL_RUN(store, "UPDATE move_log SET moves = ? WHERE seq = ?",
                    SQL_TEXT(buf_string(&kept)), seq);
    }
    buf_free(&kept);
    return sql_done(store, rows);
}

bool move_log_erase(struct store *store, sqlite3_stmt *games)
{
    int64_t *ids = NULL;
    size_t count = 0;

    while (sql_next(store, games)) {
        ids = xgrow(ids, count, sizeof *ids);
        ids[count++] = sqlite3_column_int64(games, 0);
    }
    bool ok = sql_done(store, games);
    if (ok && count > 0) {
        qsort(ids, count, sizeof *ids, id_compare);
        ok = move_log_flush(store) && move_log_erase_ids(store, ids, count);
    }
    free(ids);
    return ok;
}
