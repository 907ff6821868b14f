/* Queries on players. */
#include "features/player/private.h"
#include "features/usage/usage.h"
#include "store/sql.h"

bool store_add_player(struct store *store, const struct player_record *player)
{
    store_count_use(store, USE_PLAYERS);
    return SQL_RUN(
        store,
        "INSERT INTO players (id, name, code_hash, lang, color, ascii, banned,"
        " last_rules, bot_last_rules, mono, lines) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        SQL_INT(player->id), SQL_TEXT(player->name), SQL_BLOB(player->code_hash),
        SQL_TEXT(lang_code(player->prefs.lang)), SQL_INT(player->prefs.color),
        SQL_INT(player->prefs.ascii), SQL_INT(player->banned),
        SQL_TEXT(RULES_ID(rules_at(player->last_rules[0]))),
        SQL_TEXT(RULES_ID(rules_at(player->last_rules[1]))), SQL_INT(player->prefs.mono),
        SQL_INT(player->prefs.lines));
}

bool store_edit_player(struct store *store, const struct player_record *player,
                       enum player_field field)
{
    struct sql_value id = SQL_INT(player->id);

    switch (field) {
    case FIELD_NAME:
        return SQL_RUN(store, "UPDATE players SET name = ? WHERE id = ? AND name != ''",
                       SQL_TEXT(player->name), id);
    case FIELD_CODE:
        return SQL_RUN(store, "UPDATE players SET code_hash = ? WHERE id = ?",
                       SQL_BLOB(player->code_hash), id);
    case FIELD_PREFS:
        return SQL_RUN(
            store,
            "UPDATE players SET lang = ?, color = ?, ascii = ?, mono = ?, lines = ? WHERE id = ?",
            SQL_TEXT(lang_code(player->prefs.lang)), SQL_INT(player->prefs.color),
            SQL_INT(player->prefs.ascii), SQL_INT(player->prefs.mono), SQL_INT(player->prefs.lines),
            id);
    case FIELD_BANNED:
        break;
    }
    return SQL_RUN(store, "UPDATE players SET banned = ? WHERE id = ?", SQL_INT(player->banned),
                   id);
}

bool store_put_last_rules(struct store *store, struct owner owner, struct rules rules)
{
    if (owner.bot)
        return SQL_RUN(store, "UPDATE players SET bot_last_rules = ? WHERE id = ?",
                       SQL_TEXT(RULES_ID(rules)), SQL_INT(owner.player));
    return SQL_RUN(store, "UPDATE players SET last_rules = ? WHERE id = ?",
                   SQL_TEXT(RULES_ID(rules)), SQL_INT(owner.player));
}

bool store_credit_game(struct store *store, uint32_t player, int64_t ended_at, int64_t stamp)
{
    return SQL_RUN(store,
                   "UPDATE players SET games = games + 1, played_at = ?, stamp = ? WHERE id = ?",
                   SQL_INT(ended_at), SQL_INT(stamp), SQL_INT(player));
}

static bool store_read_player(sqlite3_stmt *row, struct player_record *player)
{
    enum lang lang;

    if (!lang_parse(sql_text(row, 3), &lang))
        return false;
    *player = (struct player_record){
        .id = (uint32_t)sqlite3_column_int64(row, 0),
        .prefs = {lang, sqlite3_column_int(row, 4) != 0, sqlite3_column_int(row, 5) != 0,
                  sqlite3_column_int(row, 11) != 0, sqlite3_column_int(row, 12) != 0},
        .banned = sqlite3_column_int(row, 6) != 0,
        .games = (uint32_t)sqlite3_column_int64(row, 9),
        .played_at = sqlite3_column_int64(row, 10),
    };
    return SQL_COPY(player->name, row, 1) &&
           sql_bytes(row, 2, player->code_hash, CODE_HASH_BYTES) &&
           sql_rules_index(row, 7, &player->last_rules[0]) &&
           sql_rules_index(row, 8, &player->last_rules[1]);
}

bool store_each_player(struct store *store, bool (*visit)(void *, const struct player_record *),
                       void *context)
{
    sqlite3_stmt *rows = sql_query(store,
                                   "SELECT id, name, code_hash, lang, color, ascii, banned,"
                                   " last_rules, bot_last_rules, games, played_at, mono, lines"
                                   " FROM players"
                                   " WHERE name != ''",
                                   NULL);
    struct player_record player;

    while (sql_next(store, rows))
        if (!store_read_player(rows, &player) || !visit(context, &player))
            sql_damaged(store, "players", sqlite3_column_int64(rows, 0));
    return sql_done(store, rows);
}

bool store_last_stamp(struct store *store, int64_t *stamp)
{
    return sql_number(store, "SELECT max(stamp) FROM players", stamp);
}

bool store_last_player_id(struct store *store, int64_t *id)
{
    return sql_number(store, SQL_LAST_ID("players"), id);
}

bool store_forget_player(struct store *store, uint32_t id)
{
    return SQL_RUN(store, "UPDATE OR FAIL players SET name = '' WHERE id = ?", SQL_INT(id));
}

bool store_count_forgotten(struct store *store, int64_t *count)
{
    return sql_number(store, "SELECT count(*) FROM players WHERE name = ''", count);
}

/* The marks outlast the rewriting, so that a crash cannot skip it. */
const struct sweep_stage players_erasure[] = {
    REWRITE_STAGES("players", "id"),
    {.script = SQL_KEEP_LAST_ID("players")},
    {SWEEP_DELETE("players", "id", "name = ''")},
    {NULL},
};
