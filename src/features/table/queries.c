/* Queries on tables, seats and rivalries. */
#include "features/table/private.h"
#include "store/sql.h"

#define SQL_PARTY(party) SQL_INT((party).player), SQL_INT((party).variant)
#define TABLE_COLUMNS                                                                              \
    "id, rules, style, size, clock, running, pairs, invited, invited_bot, private, owner, number"

bool store_delete_table(struct store *store, const char *id)
{
    return SQL_RUN(store, "DELETE FROM tables WHERE id = ?", SQL_TEXT(id)) &&
           SQL_RUN(store, "DELETE FROM seats WHERE at_table = ?", SQL_TEXT(id));
}

bool store_put_table(struct store *store, const struct table_record *table)
{
    bool ok = store_delete_table(store, table->id) &&
              SQL_RUN(store,
                      "INSERT INTO tables (" TABLE_COLUMNS
                      ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                      SQL_TEXT(table->id), SQL_TEXT(RULES_ID(table->rules)),
                      SQL_TEXT(table_style_name(table->style)), SQL_INT(table->size),
                      SQL_INT(table->clock), SQL_INT(table->running), SQL_INT(table->pairs),
                      SQL_PARTY(table->invited), SQL_INT(table->private), SQL_TEXT(table->owner),
                      SQL_INT(table->number));

    for (const struct seat_record *seat = table->seats; ok && seat < table->seats + table->count;
         seat++)
        ok = SQL_RUN(store,
                     "INSERT INTO seats (at_table, place, player, bot, gone, choice, game, clocked)"
                     " VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                     SQL_TEXT(table->id), SQL_INT(seat->place), SQL_PARTY(seat->party),
                     SQL_INT(seat->gone), SQL_TEXT(seat->choice), SQL_INT(seat->game),
                     SQL_INT((int64_t)seat->clocked));
    return ok;
}

#define NEXT_VERSIONS "value + (1 << 32)"

bool store_next_versions(struct store *store, int64_t *first)
{
    return sql_number(store, "SELECT " NEXT_VERSIONS " FROM settings WHERE name = 'versions'",
                      first);
}

bool store_take_versions(struct store *store)
{
    return store_begin(store) &&
           sql_run(store,
                   "UPDATE settings SET value = " NEXT_VERSIONS
                   " WHERE name = 'versions' AND EXISTS (SELECT 1 FROM tables)",
                   NULL) &&
           store_commit(store);
}

bool store_release_game(struct store *store, int64_t game)
{
    return SQL_RUN(store, "UPDATE games SET at_table = NULL WHERE id = ?", SQL_INT(game));
}

/* Of two parties, the higher is the row's `player`. */
bool store_add_rivalry(struct store *store, struct rivalry *rivalry)
{
    const struct party *parties = rivalry->parties;
    int high = parties[0].player != parties[1].player ? parties[0].player < parties[1].player
                                                      : parties[0].variant < parties[1].variant;
    sqlite3_stmt *rows = SQL_QUERY(store,
                                   "SELECT wins, losses, draws, day, that_day FROM rivalries"
                                   " WHERE player = ? AND bot = ? AND rival = ? AND rival_bot = ?",
                                   SQL_PARTY(parties[high]), SQL_PARTY(parties[!high]));

    if (sql_next(store, rows)) {
        rivalry->wins[high] += sqlite3_column_int(rows, 0);
        rivalry->wins[!high] += sqlite3_column_int(rows, 1);
        rivalry->draws += sqlite3_column_int(rows, 2);
        if (sqlite3_column_int(rows, 3) == rivalry->day)
            rivalry->that_day += sqlite3_column_int(rows, 4);
    }
    return sql_done(store, rows) &&
           SQL_RUN(store, "REPLACE INTO rivalries VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                   SQL_PARTY(parties[high]), SQL_PARTY(parties[!high]),
                   SQL_INT(rivalry->wins[high]), SQL_INT(rivalry->wins[!high]),
                   SQL_INT(rivalry->draws), SQL_INT(rivalry->day), SQL_INT(rivalry->that_day));
}

static struct party store_read_party(sqlite3_stmt *row, int column)
{
    return (struct party){(uint32_t)sqlite3_column_int64(row, column),
                          (uint8_t)sqlite3_column_int(row, column + 1)};
}

static bool store_read_table(sqlite3_stmt *row, struct table_record *table)
{
    *table = (struct table_record){
        .size = sqlite3_column_int(row, 3),
        .clock = sqlite3_column_int(row, 4),
        .running = sqlite3_column_int(row, 5) != 0,
        .pairs = sqlite3_column_int(row, 6) != 0,
        .invited = store_read_party(row, 7),
        .private = sqlite3_column_int(row, 9) != 0,
        .number = sqlite3_column_int(row, 11),
    };
    return SQL_COPY(table->id, row, 0) && SQL_COPY(table->owner, row, 10) &&
           sql_rules(row, 1, &table->rules) && table_style_parse(sql_text(row, 2), &table->style) &&
           table_styles(table->rules) & 1U << table->style && table->size <= TABLE_SEATS_MAX &&
           table->clock > 0;
}

static bool store_read_seat(sqlite3_stmt *row, struct seat_record *seat, struct game_record *game)
{
    *seat = (struct seat_record){
        .place = sqlite3_column_int(row, GAME_COLUMN_COUNT),
        .party = store_read_party(row, GAME_COLUMN_COUNT + 1),
        .gone = sqlite3_column_int(row, GAME_COLUMN_COUNT + 3) != 0,
        .game = sqlite3_column_int64(row, GAME_COLUMN_COUNT + 4),
        .clocked = (uint64_t)sqlite3_column_int64(row, GAME_COLUMN_COUNT + 6),
    };
    game->id = 0;
    return SQL_COPY(seat->choice, row, GAME_COLUMN_COUNT + 5) &&
           seat->party.variant < HOUSE_LEVELS && (seat->game == 0 || store_read_game(row, game));
}

static bool store_read_seats(struct store *store, struct table_record *table,
                             struct game_record *games)
{
    sqlite3_stmt *rows = SQL_QUERY(
        store,
        "SELECT " GAME_COLUMNS ", place, sitter, variant, gone, game, choice, clocked FROM"
        " (SELECT place, player AS sitter, bot AS variant, gone, game, choice, clocked"
        "  FROM seats WHERE at_table = ?) LEFT JOIN games ON id = game ORDER BY place",
        SQL_TEXT(table->id));
    bool sound = true;

    for (; sound && sql_next(store, rows); table->count++)
        sound = table->count < table->size &&
                store_read_seat(rows, &table->seats[table->count], &games[table->count]);
    return sql_done(store, rows) && sound;
}

bool store_each_table(struct store *store,
                      bool (*visit)(void *, const struct table_record *,
                                    const struct game_record *games),
                      void *context)
{
    sqlite3_stmt *rows = sql_query(store, "SELECT " TABLE_COLUMNS " FROM tables", NULL);
    struct game_record games[TABLE_SEATS_MAX];
    struct table_record table;

    for (int64_t row = 1; sql_next(store, rows); row++)
        if (!store_read_table(rows, &table) || !store_read_seats(store, &table, games) ||
            !visit(context, &table, games))
            sql_damaged(store, "tables", row);
    return sql_done(store, rows);
}

const struct sweep_stage seats_erasure[] = {
    {SWEEP_DELETE("seats", "at_table", SQL_FORGOTTEN("player"))},
    {SWEEP_DELETE("rivalries", "player", SQL_FORGOTTEN("player") " OR " SQL_FORGOTTEN("rival"))},
    {NULL},
};
