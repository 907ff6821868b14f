/* Prepared statements, their values and their errors. */
#include "store/sql.h"

static bool sql_fail(struct store *store)
{
    int cause = sqlite3_system_errno(store->db);

    store->failed = true;
    store->error_code = sqlite3_errcode(store->db) & 0xff;
    strlcpy(store->error, sqlite3_errmsg(store->db), sizeof store->error);
    if (cause != 0 && (store->error_code == SQLITE_IOERR || store->error_code == SQLITE_CANTOPEN))
        snprintf(store->error, sizeof store->error, "%s: %s", sqlite3_errmsg(store->db),
                 strerror(cause));
    return false;
}

bool sql_damaged(struct store *store, const char *table, int64_t id)
{
    store->failed = true;
    store->error_code = SQLITE_CORRUPT;
    snprintf(store->error, sizeof store->error, "row %" PRId64 " of table %s is damaged", id,
             table);
    return false;
}

static sqlite3_stmt *sql_prepare(struct store *store, const char *text)
{
    sqlite3_stmt *prepared;

    for (int i = 0; i < store->statement_count; i++)
        if (store->statements[i].text == text)
            return store->statements[i].prepared;

    if (sqlite3_prepare_v3(store->db, text, -1, SQLITE_PREPARE_PERSISTENT, &prepared, NULL) !=
        SQLITE_OK) {
        sql_fail(store);
        return NULL;
    }
    assert(store->statement_count < SQL_STATEMENTS_MAX);
    store->statements[store->statement_count].text = text;
    store->statements[store->statement_count++].prepared = prepared;
    return prepared;
}

static int sql_bind(sqlite3_stmt *statement, int place, const struct sql_value *value)
{
    switch (value->type) {
    case SQLITE_INTEGER:
        return sqlite3_bind_int64(statement, place, value->integer);
    case SQLITE_FLOAT:
        return sqlite3_bind_double(statement, place, value->real);
    case SQLITE_TEXT:
        return sqlite3_bind_text(statement, place, value->bytes, -1, SQLITE_STATIC);
    case SQL_ANY_TYPE:
        return sqlite3_bind_value(statement, place, value->bytes);
    default:
        return sqlite3_bind_blob(statement, place, value->bytes, value->length, SQLITE_STATIC);
    }
}

sqlite3_stmt *sql_query(struct store *store, const char *text, const struct sql_value *values)
{
    store->failed = false;
    sqlite3_stmt *statement = sql_prepare(store, text);

    for (int i = 0; statement != NULL && values != NULL && values[i].type != 0; i++)
        if (sql_bind(statement, i + 1, &values[i]) != SQLITE_OK)
            sql_fail(store);
    return statement;
}

bool sql_next(struct store *store, sqlite3_stmt *rows)
{
    if (store->failed)
        return false;
    int result = sqlite3_step(rows);
    if (result != SQLITE_ROW && result != SQLITE_DONE)
        sql_fail(store);
    return result == SQLITE_ROW;
}

bool sql_done(struct store *store, sqlite3_stmt *rows)
{
    sqlite3_reset(rows);
    return !store->failed;
}

bool sql_run(struct store *store, const char *text, const struct sql_value *values)
{
    sqlite3_stmt *statement = sql_query(store, text, values);

    sql_next(store, statement);
    return sql_done(store, statement);
}

bool sql_script(struct store *store, const char *script)
{
    return sqlite3_exec(store->db, script, NULL, NULL, NULL) == SQLITE_OK || sql_fail(store);
}

bool sql_number(struct store *store, const char *text, int64_t *number)
{
    sqlite3_stmt *rows = sql_query(store, text, NULL);

    *number = sql_next(store, rows) ? sqlite3_column_int64(rows, 0) : 0;
    return sql_done(store, rows);
}

const char *sql_text(sqlite3_stmt *row, int column)
{
    const unsigned char *text = sqlite3_column_text(row, column);

    return text != NULL ? (const char *)text : "";
}

bool sql_bytes(sqlite3_stmt *row, int column, uint8_t *bytes, size_t size)
{
    const void *blob = sqlite3_column_blob(row, column);

    if (blob == NULL || (size_t)sqlite3_column_bytes(row, column) != size)
        return false;
    memcpy(bytes, blob, size);
    return true;
}

bool sql_rules(sqlite3_stmt *row, int column, struct rules *rules)
{
    return rules_parse(sql_text(row, column), rules);
}

bool sql_rules_index(sqlite3_stmt *row, int column, uint16_t *index)
{
    struct rules rules;

    if (!sql_rules(row, column, &rules))
        return false;
    *index = rules.index;
    return true;
}

double sql_real(sqlite3_stmt *row, int column)
{
    return sqlite3_column_type(row, column) == SQLITE_NULL ? NAN
                                                           : sqlite3_column_double(row, column);
}
