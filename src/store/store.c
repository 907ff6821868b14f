/* Opening the database safely, and its transactions. */
#include <sys/stat.h>

#include "base/identify.h"
#include "store/sql.h"

enum {
    /* Checking reads the whole file. A larger one shows damage when the damaged part is read. */
    CHECKED_BYTES_MAX = 64 << 20,
    /* SQLite's 512 bytes, less the "-journal" that it adds. */
    PATH_BYTES_MAX = 500,
    JOURNAL_HEADER_BYTES = 32,
};

static off_t store_file_size(const char *path, const char *suffix)
{
    char *name = xasprintf("%s%s", path, suffix);
    struct stat file;
    off_t size = stat(name, &file) == 0 ? file.st_size : 0;

    free(name);
    return size;
}

static bool store_refuse(struct store *store, const char *why)
{
    strlcpy(store->error, why, sizeof store->error);
    return false;
}

/* When a commit fails, SQLite says only "disk I/O error". The file itself remembers the reason. */
static void store_blame_disk(struct store *store)
{
    sqlite3_file *journal = NULL;
    int cause = 0;

    if (store->error_code != SQLITE_IOERR)
        return;
    sqlite3_file_control(store->db, "main", SQLITE_FCNTL_JOURNAL_POINTER, (void *)&journal);
    if (journal != NULL && journal->pMethods != NULL)
        journal->pMethods->xFileControl(journal, SQLITE_FCNTL_LAST_ERRNO, &cause);
    if (cause == 0)
        sqlite3_file_control(store->db, "main", SQLITE_FCNTL_LAST_ERRNO, &cause);
    if (cause != 0)
        snprintf(store->error, sizeof store->error, "%s: %s", sqlite3_errstr(SQLITE_IOERR),
                 strerror(cause));
}

/* SQLite takes a journal that it does not recognise for an empty one, and writes over it. With one
 * that it may only read, it opens, and then refuses every write. */
static bool store_check_journal(struct store *store, const char *path)
{
    static const uint8_t magic[] = {0x37, 0x7f, 0x06};
    uint8_t start[JOURNAL_HEADER_BYTES + 1];
    char *name = xasprintf("%s-wal", path);
    FILE *file = fopen(name, "r+b");
    int cause = errno;

    free(name);
    if (file == NULL) {
        snprintf(store->error, sizeof store->error, "its -wal journal: %s", strerror(cause));
        return false;
    }
    /* A header is synced before anything follows it, so a power cut can only tear a lone one. */
    bool sound =
        fread(start, sizeof start, 1, file) != 1 || memcmp(start, magic, sizeof magic) == 0;
    fclose(file);
    return sound || store_refuse(store, "its -wal journal is damaged; restore a backup, or move "
                                        "the journal away and lose the latest games");
}

static bool store_check_pages(struct store *store)
{
    sqlite3_stmt *rows = sql_query(store, "PRAGMA quick_check(1)", NULL);
    bool sound = sql_next(store, rows) && strcmp(sql_text(rows, 0), "ok") == 0;

    return sql_done(store, rows) &&
           (sound || store_refuse(store, "it is damaged; restore a backup"));
}

/* Opens and locks the file, and decides whether it may be used. Nothing is written. */
static bool store_inspect(struct store *store, const char *path, int *version)
{
    int flags = SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX;
    off_t size = store_file_size(path, "");
    bool has_journal = store_file_size(path, "-wal") > 0;

    if (strlen(path) > PATH_BYTES_MAX)
        return store_refuse(store, "its path is too long: SQLite takes 500 bytes at most");
    /* SQLite would delete that journal, which may be all that is left of the data. */
    if (size == 0 && has_journal)
        return store_refuse(store, "it is missing or empty, but its -wal journal is not; "
                                   "put the file back, or move the journal away");
    if (has_journal && !store_check_journal(store, path))
        return false;
    if (sqlite3_open_v2(path, &store->db, flags, NULL) != SQLITE_OK) {
        int cause = sqlite3_system_errno(store->db);
        return store_refuse(store, cause != 0 ? strerror(cause) : sqlite3_errmsg(store->db));
    }
    if (sqlite3_db_readonly(store->db, "main") != 0)
        return store_refuse(store, "it is read-only; check its owner and its permissions");
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_journal, NULL);

    /* The exclusive lock keeps a second server out. Set before WAL, it also spares the shared
     * memory file, which a full disk or a network folder cannot provide. */
    return sql_script(store, "PRAGMA locking_mode = EXCLUSIVE") && schema_check(store, version) &&
           (size > CHECKED_BYTES_MAX || store_check_pages(store));
}

/* For queries: fold(TEXT) is the text without its case and accents. */
static void store_fold(sqlite3_context *call, int count, sqlite3_value **values)
{
    const unsigned char *text = sqlite3_value_text(values[0]);

    if (text != NULL)
        sqlite3_result_text(call, text_fold((const char *)text), -1, free);
}

static void store_group_among(sqlite3_context *call, int count, sqlite3_value **values)
{
    const unsigned char *name = sqlite3_value_text(values[0]);
    const unsigned char *groups = sqlite3_value_text(values[1]);

    if (name != NULL && groups != NULL)
        sqlite3_result_int(call, group_among((const char *)name, (const char *)groups));
}

static bool store_set_up(struct store *store, int version)
{
    sqlite3_create_function(store->db, "fold", 1, SQLITE_UTF8, NULL, store_fold, NULL, NULL);
    sqlite3_create_function(store->db, "group_among", 2, SQLITE_UTF8, NULL, store_group_among, NULL,
                            NULL);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false, NULL);
    return sql_script(store, "PRAGMA journal_mode = WAL;"
                             "PRAGMA synchronous = FULL;"
                             "PRAGMA secure_delete = ON;"
                             "PRAGMA cache_size = -256;" /* KiB; the system caches the file too */
                             "PRAGMA temp_store = MEMORY;") &&
           schema_migrate(store, version);
}

struct store *store_open(const char *path, struct buf *why)
{
    struct store *store = xcalloc(1, sizeof *store);
    int version = 0;

    /* Counting its memory takes a lock for each block. Only the first call has an effect. */
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    if (store_inspect(store, path, &version) && store_set_up(store, version))
        return store;

    store_blame_disk(store);
    if (store->error_code == SQLITE_BUSY)
        buf_puts(why, "it is locked: another cornetd is already using this data folder");
    else if (store->error_code == SQLITE_CORRUPT || store->error_code == SQLITE_NOTADB)
        buf_printf(why, "it is damaged (%s); restore a backup", store->error);
    else
        buf_puts(why, store->error);
    store_close(store);
    return NULL;
}

void store_close(struct store *store)
{
    store_copy_end(store);
    for (int i = 0; i < store->statement_count; i++)
        sqlite3_finalize(store->statements[i].prepared);
    sqlite3_close(store->db);
    buf_free(&store->log.row);
    free(store);
}

const char *store_error(const struct store *store)
{
    return store->error;
}

bool store_begin(struct store *store)
{
    store->backlog_at_begin = store->backlog;
    return sql_run(store, "BEGIN IMMEDIATE", NULL);
}

bool store_commit(struct store *store)
{
    if (move_log_flush(store) && sql_run(store, "COMMIT", NULL))
        return true;
    store_blame_disk(store);
    return false;
}

void store_abort(struct store *store)
{
    store->backlog = store->backlog_at_begin;
    store->log.row.length = 0;
    store->log.row_moves = 0;
    if (!sqlite3_get_autocommit(store->db))
        sql_script(store, "ROLLBACK");

    /* A commit whose fsync failed is still in the journal, and would come back after a crash:
     * another write goes over it. The checkpoint lets the journal reuse the room that it has. */
    schema_stamp(store);
    sqlite3_wal_checkpoint_v2(store->db, NULL, SQLITE_CHECKPOINT_RESTART, NULL, NULL);
}

bool store_touch(struct store *store)
{
    return schema_stamp(store);
}

bool store_scrub(struct store *store)
{
    return sql_script(store, "PRAGMA wal_checkpoint(TRUNCATE)");
}

bool store_put_setting(struct store *store, const char *name, const char *value)
{
    return SQL_RUN(store, "REPLACE INTO settings VALUES (?, ?)", SQL_TEXT(name), SQL_TEXT(value));
}

bool store_get_setting(struct store *store, const char *name, struct buf *value)
{
    sqlite3_stmt *rows =
        SQL_QUERY(store, "SELECT value FROM settings WHERE name = ?", SQL_TEXT(name));

    if (sql_next(store, rows))
        buf_puts(value, sql_text(rows, 0));
    return sql_done(store, rows);
}
