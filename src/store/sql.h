/* SQL, for store/ and the queries of each feature. */
#pragma once

#include <sqlite3.h>

#include "games/games.h"
#include "store/store.h"

/* The moves of games in progress. Those of one transaction share a row of a table with no index,
 * which is the cheapest durable write that SQLite has. Moves are numbered from 1, in order. */

struct store;

/* Within a transaction. `word` holds no space. */
void move_log_add(struct store *store, int64_t game, const char *word);

/* Writes the row of the moves added so far. store_commit does it. */
bool move_log_flush(struct store *store);

/* Visits the rows that end by move number `last`. A visitor that fails has left the reason in the
 * store. */
bool move_log_each(struct store *store, int64_t last,
                   bool (*visit)(void *, int64_t game, const char *word), void *context);

/* Drops those same rows. */
bool move_log_drop(struct store *store, int64_t last);

/* The stages of a sweep that write a table of names anew.
 *
 * Deleted rows are zeroed (secure_delete), but a page that was split or merged may keep an old copy
 * of a row in its unused space. So the rows are copied to a `fresh` table, which triggers keep up
 * to date meanwhile. It then takes the place of the `stale` one, whose pages are all freed. */

/* clang-format off */

/* `key` is the table's primary key. It must have no other index. */
#define REWRITE_STAGES(table, key) \
    {.script = REWRITE_UNFOLLOW "DROP TABLE IF EXISTS fresh; DROP TABLE IF EXISTS stale"}, \
    {.recipe = "SELECT 'CREATE TABLE fresh ' || substr(sql, instr(sql, '(')) FROM sqlite_master" \
               " WHERE name = '" table "'"}, \
    {.script = REWRITE_FOLLOW(table, key)}, \
    {.window = SWEEP_WINDOW(table, key), \
     .change = "INSERT OR IGNORE INTO fresh SELECT * FROM " table " WHERE " SWEEP_RANGE(key)}, \
    {.script = REWRITE_UNFOLLOW "ALTER TABLE " table " RENAME TO stale;" \
               "ALTER TABLE fresh RENAME TO " table}, \
    {SWEEP_DELETE("stale", key, "true")}, \
    {.script = "DROP TABLE stale"}

#define REWRITE_ADD(table, key) "INSERT INTO fresh SELECT * FROM " table " WHERE " key " = new." key ";"
#define REWRITE_DROP(key) "DELETE FROM fresh WHERE " key " = old." key ";"

#define REWRITE_FOLLOW(table, key) \
    "CREATE TEMP TRIGGER inserted AFTER INSERT ON " table \
    " BEGIN " REWRITE_ADD(table, key) " END;" \
    "CREATE TEMP TRIGGER updated AFTER UPDATE ON " table \
    " BEGIN " REWRITE_DROP(key) REWRITE_ADD(table, key) " END;" \
    "CREATE TEMP TRIGGER deleted AFTER DELETE ON " table \
    " BEGIN " REWRITE_DROP(key) " END"

#define REWRITE_UNFOLLOW \
    "DROP TRIGGER IF EXISTS inserted;" \
    "DROP TRIGGER IF EXISTS updated;" \
    "DROP TRIGGER IF EXISTS deleted;"

/* clang-format on */

/* Private to store/: the file's format and its versions. */

struct store;

/* Reads the file's version, writing nothing. False unless this program may use the file. */
bool schema_check(struct store *store, int *version);

/* Brings a file from `version`, 0 for an empty one, to today's: wholly or not at all. */
bool schema_migrate(struct store *store, int version);

/* Writes today's version into the file. */
bool schema_stamp(struct store *store);

/* Running SQL with little ceremony. Only store/ and each feature's queries use it. */

enum { SQL_STATEMENTS_MAX = 192, BACKLOG_COUNTS = 5 };
enum { SQL_ANY_TYPE = -1 }; /* `bytes` is a sqlite3_value */

struct store {
    sqlite3 *db;
    struct copy *copy; /* a backup under way, or NULL */
    char error[256];
    int error_code;
    bool failed; /* since the last sql_query began */
    struct {
        struct buf row; /* the moves of this transaction that are not written yet */
        int row_moves;
        int unpruned_moves; /* since the last pruning */
    } log;
    struct backlog {
        int64_t of[BACKLOG_COUNTS];
    } backlog, backlog_at_begin; /* counts of what is stored, which are in no row of `days` yet */
    int statement_count;
    struct {
        const char *text;
        sqlite3_stmt *prepared;
    } statements[SQL_STATEMENTS_MAX];
};

struct sql_value {
    int type; /* SQLITE_INTEGER and the like; 0 ends a list */
    union {
        int64_t integer;
        double real;
        const void *bytes;
    };
    int length;
};

#define SQL_INT(value) ((struct sql_value){SQLITE_INTEGER, .integer = (int64_t)(value)})
#define SQL_REAL(value) ((struct sql_value){SQLITE_FLOAT, .real = (value)})
#define SQL_TEXT(value) ((struct sql_value){SQLITE_TEXT, .bytes = (value)})
#define SQL_VALUE(value) ((struct sql_value){SQL_ANY_TYPE, .bytes = (value)})
#define SQL_BLOB(array) ((struct sql_value){SQLITE_BLOB, .bytes = (array), .length = sizeof(array)})

#define SQL_OWNER(owner) SQL_INT((owner).player), SQL_INT((owner).bot)

/* `text` must be a literal: its address is the key to its prepared statement. The values are not
 * copied, and must last as long as the rows are read. */
#define SQL_RUN(store, text, ...) sql_run(store, "" text, (struct sql_value[]){__VA_ARGS__, {0}})
#define SQL_QUERY(store, text, ...)                                                                \
    sql_query(store, "" text, (struct sql_value[]){__VA_ARGS__, {0}})

bool sql_run(struct store *store, const char *text, const struct sql_value *values);

/* Read the rows with sql_next, then call sql_done, which says whether all went well. */
sqlite3_stmt *sql_query(struct store *store, const char *text, const struct sql_value *values);
bool sql_next(struct store *store, sqlite3_stmt *rows);
bool sql_done(struct store *store, sqlite3_stmt *rows);

/* Runs statements that are not worth keeping prepared. */
bool sql_script(struct store *store, const char *script);

/* The first column of the first row, or 0. */
bool sql_number(struct store *store, const char *text, int64_t *number);

/* Records that a row holds what Cornet never writes. Returns false. */
bool sql_damaged(struct store *store, const char *table, int64_t id);

/* Columns. The last three are false if the value is not of their kind. */
const char *sql_text(sqlite3_stmt *row, int column);
double sql_real(sqlite3_stmt *row, int column); /* NaN for NULL */
bool sql_bytes(sqlite3_stmt *row, int column, uint8_t *bytes, size_t size);
bool sql_rules(sqlite3_stmt *row, int column, struct rules *rules);
bool sql_rules_index(sqlite3_stmt *row, int column, uint16_t *index);

/* Copies a text column into an array. False if it does not fit. */
#define SQL_COPY(array, row, column)                                                               \
    (strlcpy(array, sql_text(row, column), sizeof(array)) < sizeof(array))

/* Two columns: the player, and whether it is the bot. */
#define SQL_READ_OWNER(row, column)                                                                \
    ((struct owner){(uint32_t)sqlite3_column_int64(row, column),                                   \
                    sqlite3_column_int(row, (column) + 1) != 0})

/* An id is never given twice. This script goes before a deletion, and this query then still finds
 * the highest id that the table ever had. */
#define SQL_KEEP_LAST_ID(table)                                                                    \
    "REPLACE INTO last_ids VALUES ('" table "', (" SQL_LAST_ID(table) "))"
#define SQL_LAST_ID(table)                                                                         \
    "SELECT max(ifnull((SELECT max(id) FROM " table "), 0),"                                       \
    " ifnull((SELECT id FROM last_ids WHERE name = '" table "'), 0))"
