/* Queries on ssh keys. */
#include "features/session/private.h"
#include "store/sql.h"

#define VALID_KEYS "keys JOIN players ON id = player AND players.code_hash = keys.code_hash"

bool store_find_key(struct store *store, const char *fingerprint, int64_t *player)
{
    sqlite3_stmt *rows = SQL_QUERY(store, "SELECT id FROM " VALID_KEYS " WHERE fingerprint = ?",
                                   SQL_TEXT(fingerprint));

    *player = sql_next(store, rows) ? sqlite3_column_int64(rows, 0) : 0;
    return sql_done(store, rows);
}

bool store_list_keys(struct store *store, uint32_t player, struct key keys[KEYS_MAX], int *count)
{
    sqlite3_stmt *rows = SQL_QUERY(store,
                                   "SELECT fingerprint, added_at FROM " VALID_KEYS
                                   " WHERE player = ? ORDER BY added_at LIMIT ?",
                                   SQL_INT(player), SQL_INT(KEYS_MAX));

    for (*count = 0; sql_next(store, rows); (*count)++) {
        strlcpy(keys[*count].fingerprint, sql_text(rows, 0), FINGERPRINT_SIZE);
        keys[*count].added_at = sqlite3_column_int64(rows, 1);
    }
    return sql_done(store, rows);
}

bool store_add_key(struct store *store, uint32_t player, const struct key *key,
                   const uint8_t code_hash[CODE_HASH_BYTES])
{
    struct sql_value code = {SQLITE_BLOB, .bytes = code_hash, .length = CODE_HASH_BYTES};

    return SQL_RUN(store, "DELETE FROM keys WHERE player = ? AND code_hash != ?", SQL_INT(player),
                   code) &&
           SQL_RUN(store, "REPLACE INTO keys VALUES (?, ?, ?, ?)", SQL_TEXT(key->fingerprint),
                   SQL_INT(player), code, SQL_INT(key->added_at));
}

bool store_remove_key(struct store *store, const char *fingerprint)
{
    return SQL_RUN(store, "DELETE FROM keys WHERE fingerprint = ?", SQL_TEXT(fingerprint));
}

const struct sweep_stage keys_erasure[] = {
    {SWEEP_DELETE("keys", "fingerprint", SQL_FORGOTTEN("player"))},
    {NULL},
};
