/* Backups, through SQLite's backup API, which follows this connection's own writes. */
#include <unistd.h>

#include "store/sql.h"

enum { PAGES_PER_STEP = 256, HEADER_VERSIONS_AT = 18 };

struct copy {
    int fd;
    sqlite3 *db;
    sqlite3_backup *backup; /* NULL once the copy is whole */
};

static bool copy_fail(struct store *store, const char *cause)
{
    snprintf(store->error, sizeof store->error, "backup: %s", cause);
    store_copy_end(store);
    return false;
}

bool store_copy_start(struct store *store)
{
    char *path = xasprintf("%s.XXXXXX", sqlite3_db_filename(store->db, "main"));

    store_copy_end(store);
    struct copy *copy = store->copy = xcalloc(1, sizeof *copy);
    copy->fd = mkstemp(path);
    if (copy->fd < 0) {
        free(path);
        return copy_fail(store, strerror(errno));
    }
    /* Without a name, the file cannot outlive a crash, nor keep a forgotten player. */
    if (sqlite3_open_v2(path, &copy->db, SQLITE_OPEN_READWRITE, NULL) == SQLITE_OK &&
        sqlite3_exec(copy->db, "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF", NULL, NULL,
                     NULL) == SQLITE_OK)
        copy->backup = sqlite3_backup_init(copy->db, "main", store->db, "main");
    unlink(path);
    free(path);
    return copy->backup != NULL || copy_fail(store, sqlite3_errmsg(copy->db));
}

/* The copy has the server's header, which says WAL: a reader would want two more files beside it,
 * and a folder to write in. SQLite's file format gives these two bytes for a plain journal. */
static bool copy_leave_wal(const struct copy *copy)
{
    static const uint8_t versions[] = {1, 1};

    return pwrite(copy->fd, versions, sizeof versions, HEADER_VERSIONS_AT) == sizeof versions;
}

static bool copy_step(struct store *store, struct copy *copy)
{
    int result = sqlite3_backup_step(copy->backup, PAGES_PER_STEP);

    if (result == SQLITE_DONE) {
        result = sqlite3_backup_finish(copy->backup);
        copy->backup = NULL;
        if (result == SQLITE_OK && !copy_leave_wal(copy))
            return copy_fail(store, strerror(errno));
    }
    return result == SQLITE_OK || copy_fail(store, sqlite3_errstr(result));
}

bool store_copy_next(struct store *store, struct copy_chunk *chunk)
{
    struct copy *copy = store->copy;

    chunk->length = 0;
    chunk->last = false;
    if (copy->backup != NULL)
        return copy_step(store, copy);

    ssize_t length = read(copy->fd, chunk->bytes, sizeof chunk->bytes);
    if (length < 0)
        return copy_fail(store, strerror(errno));
    chunk->length = (size_t)length;
    chunk->last = length == 0;
    if (chunk->last)
        store_copy_end(store);
    return true;
}

void store_copy_end(struct store *store)
{
    struct copy *copy = store->copy;

    if (copy == NULL)
        return;
    sqlite3_backup_finish(copy->backup);
    sqlite3_close(copy->db);
    if (copy->fd >= 0)
        close(copy->fd);
    free(copy);
    store->copy = NULL;
}
