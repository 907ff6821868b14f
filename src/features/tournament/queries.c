/* Queries on tournaments. */
#include "features/tournament/private.h"
#include "store/sql.h"

#define TOURNAMENT_COLUMNS                                                                         \
    "id, title, rules, options, class, seed, created_at, state, locked, frozen_at, duration,"      \
    " elapsed, stamp, grp, makeup, due_at, par, owner, ended_at"

bool store_put_tournament(struct store *store, const struct tournament_record *t)
{
    struct buf options = {0};

    options_write(&options, t);
    bool ok = SQL_RUN(store,
                      "INSERT INTO tournaments (" TOURNAMENT_COLUMNS ")"
                      " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, ?, 0)",
                      SQL_TEXT(t->id), SQL_TEXT(t->title), SQL_TEXT(RULES_ID(t->rules)),
                      SQL_TEXT(options.data), SQL_TEXT(t->class), SQL_BLOB(t->seed),
                      SQL_INT(t->created_at), SQL_TEXT(tournament_state_name(t->state)),
                      SQL_INT(t->locked), SQL_INT(t->frozen_at), SQL_INT(t->duration),
                      SQL_INT(t->elapsed), SQL_INT(t->stamp), SQL_TEXT(t->group),
                      SQL_TEXT(t->makeup), SQL_INT(t->due_at), SQL_INT(t->owner));
    buf_free(&options);
    return ok;
}

bool store_put_state(struct store *store, const struct tournament_record *t)
{
    struct buf options = {0};

    options_write(&options, t);
    bool ok =
        SQL_RUN(store,
                "UPDATE tournaments SET state = ?, locked = ?, frozen_at = ?, duration = ?,"
                " elapsed = ?, due_at = ?, options = ?, ended_at = ? WHERE id = ?",
                SQL_TEXT(tournament_state_name(t->state)), SQL_INT(t->locked),
                SQL_INT(t->frozen_at), SQL_INT(t->duration), SQL_INT(t->elapsed),
                SQL_INT(t->due_at), SQL_TEXT(options.data), SQL_INT(t->ended_at), SQL_TEXT(t->id));
    buf_free(&options);
    return ok;
}

bool store_put_clock(struct store *store, const struct tournament_record *tournament)
{
    return SQL_RUN(store, "UPDATE tournaments SET elapsed = max(elapsed, ?) WHERE id = ?",
                   SQL_INT(tournament->elapsed), SQL_TEXT(tournament->id));
}

bool store_disown_tournaments(struct store *store, const char *class)
{
    sqlite3_stmt *rows = sql_query(store, "SELECT DISTINCT class FROM tournaments", NULL);

    while (sql_next(store, rows))
        if (text_same(sql_text(rows, 0), class))
            SQL_RUN(store, "UPDATE tournaments SET class = ? WHERE class = ?", SQL_TEXT(CLASS_GONE),
                    SQL_TEXT(sql_text(rows, 0)));
    return sql_done(store, rows);
}

static bool store_read_tournament(sqlite3_stmt *row, struct tournament_record *t)
{
    *t = (struct tournament_record){
        .created_at = sqlite3_column_int64(row, 6),
        .locked = sqlite3_column_int(row, 8) != 0,
        .frozen_at = sqlite3_column_int64(row, 9),
        .duration = sqlite3_column_int64(row, 10),
        .elapsed = sqlite3_column_int64(row, 11),
        .stamp = sqlite3_column_int64(row, 12),
        .due_at = sqlite3_column_int64(row, 15),
        .ended_at = sqlite3_column_int64(row, 18),
        .par = sqlite3_column_double(row, 16),
        .owner = (uint32_t)sqlite3_column_int64(row, 17),
    };
    while (strcmp(tournament_state_name(t->state), sql_text(row, 7)) != 0)
        if (t->state++ == TOURNAMENT_ENDED)
            return false;
    return SQL_COPY(t->id, row, 0) && SQL_COPY(t->title, row, 1) && sql_rules(row, 2, &t->rules) &&
           options_read(sql_text(row, 3), t) && SQL_COPY(t->class, row, 4) &&
           sql_bytes(row, 5, t->seed, SEED_BYTES) && SQL_COPY(t->group, row, 13) &&
           SQL_COPY(t->makeup, row, 14);
}

bool store_each_tournament(struct store *store,
                           bool (*visit)(void *, const struct tournament_record *), void *context)
{
    sqlite3_stmt *rows = sql_query(
        store, "SELECT " TOURNAMENT_COLUMNS ", rowid FROM tournaments ORDER BY stamp", NULL);
    struct tournament_record tournament;

    while (sql_next(store, rows))
        if (!store_read_tournament(rows, &tournament) || !visit(context, &tournament))
            sql_damaged(store, "tournaments", sqlite3_column_int64(rows, 19));
    return sql_done(store, rows);
}

bool store_move_dates(struct store *store, const char *id, int64_t was, int64_t due_at,
                      struct outage outage)
{
    return SQL_RUN(store,
                   "UPDATE entries SET due_at = CASE"
                   " WHEN due_at > ?4 AND due_at <= ?5 THEN due_at + ?5 - ?4"
                   " WHEN due_at BETWEEN ?2 AND ?3 THEN ?3 ELSE due_at END"
                   " WHERE tournament = ?1 AND due_at != 0",
                   SQL_TEXT(id), SQL_INT(was), SQL_INT(due_at), SQL_INT(outage.from),
                   SQL_INT(outage.to));
}

bool store_add_entry(struct store *store, const struct entry_record *entry)
{
    return SQL_RUN(store,
                   "INSERT INTO entries (tournament, player, joined_at, seated, extra, removed)"
                   " VALUES (?, ?, ?, 0, 0, 0) ON CONFLICT DO NOTHING",
                   SQL_TEXT(entry->tournament), SQL_INT(entry->player), SQL_INT(entry->joined_at));
}

bool store_put_seated(struct store *store, const struct entry_record *entry)
{
    return store_add_entry(store, entry) &&
           SQL_RUN(store,
                   "UPDATE entries SET seated = ?, attempt = ?, touched_at = ?"
                   " WHERE tournament = ? AND player = ?",
                   SQL_INT(entry->seated), SQL_INT(entry->attempt), SQL_INT(entry->touched_at),
                   SQL_TEXT(entry->tournament), SQL_INT(entry->player));
}

bool store_put_ruling(struct store *store, const struct entry_record *entry)
{
    return store_add_entry(store, entry) &&
           SQL_RUN(store,
                   "UPDATE entries SET extra = ?, removed = ?, due_at = ?"
                   " WHERE tournament = ? AND player = ?",
                   SQL_INT(entry->extra), SQL_INT(entry->removed), SQL_INT(entry->due_at),
                   SQL_TEXT(entry->tournament), SQL_INT(entry->player));
}

bool store_each_entry(struct store *store, bool (*visit)(void *, const struct entry_record *),
                      void *context)
{
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT tournament, player, joined_at, seated, extra, removed, attempt,"
                  " due_at, touched_at FROM entries ORDER BY joined_at",
                  NULL);

    while (sql_next(store, rows)) {
        struct entry_record entry = {
            .player = (uint32_t)sqlite3_column_int64(rows, 1),
            .joined_at = sqlite3_column_int64(rows, 2),
            .seated = sqlite3_column_int(rows, 3) != 0,
            .extra = sqlite3_column_int64(rows, 4),
            .removed = sqlite3_column_int(rows, 5) != 0,
            .attempt = sqlite3_column_int(rows, 6),
            .due_at = sqlite3_column_int64(rows, 7),
            .touched_at = sqlite3_column_int64(rows, 8),
        };
        if (!SQL_COPY(entry.tournament, rows, 0) || !visit(context, &entry))
            sql_damaged(store, "entries", entry.player);
    }
    return sql_done(store, rows);
}

bool store_each_result(struct store *store, bool (*visit)(void *, const struct result *),
                       void *context)
{
    sqlite3_stmt *rows =
        sql_query(store,
                  "SELECT id, tournament, player, bot, stamp, score, skill, number FROM games"
                  " INDEXED BY games_in_tournament WHERE tournament IS NOT NULL",
                  NULL);

    while (sql_next(store, rows)) {
        struct result result = {
            .game = sqlite3_column_int64(rows, 0),
            .owner = SQL_READ_OWNER(rows, 2),
            .stamp = sqlite3_column_int64(rows, 4),
            .score = sqlite3_column_int(rows, 5),
            .skill = sql_real(rows, 6),
            .number = sqlite3_column_int(rows, 7),
        };
        if (!SQL_COPY(result.tournament, rows, 1) || !visit(context, &result))
            sql_damaged(store, "games", result.game);
    }
    return sql_done(store, rows);
}

bool store_put_par(struct store *store, const char *id, double par)
{
    return SQL_RUN(store, "UPDATE tournaments SET par = ?1 WHERE id = ?2 AND par != ?1",
                   SQL_REAL(par), SQL_TEXT(id));
}

bool store_ungraded_games(struct store *store, const char *id, struct game_record *records,
                          int room, int *count)
{
    sqlite3_stmt *rows =
        SQL_QUERY(store,
                  "SELECT " GAME_COLUMNS " FROM games INDEXED BY games_ungraded"
                  " WHERE tournament = ? AND ended_at IS NOT NULL AND skill IS NULL LIMIT ?",
                  SQL_TEXT(id), SQL_INT(room));

    return store_read_games(store, rows, records, NULL, count);
}

bool store_tournament_games(struct store *store, const char *id, int64_t after,
                            struct game_record *records, double *skills, int room, int *count)
{
    sqlite3_stmt *rows =
        SQL_QUERY(store,
                  "SELECT " GAME_COLUMNS ", skill FROM games INDEXED BY games_in_tournament"
                  " WHERE tournament = ? AND id > ? AND ended_at IS NOT NULL ORDER BY id LIMIT ?",
                  SQL_TEXT(id), SQL_INT(after), SQL_INT(room));

    return store_read_games(store, rows, records, skills, count);
}

bool store_entrant_games(struct store *store, const char *id, uint32_t player, int after,
                         struct game_record *records, double *skills, int room, int *count)
{
    sqlite3_stmt *rows = SQL_QUERY(
        store,
        "SELECT " GAME_COLUMNS ", skill FROM games INDEXED BY games_of_entrant WHERE player = ?"
        " AND tournament = ? AND number > ? AND ended_at IS NOT NULL ORDER BY number LIMIT ?",
        SQL_INT(player), SQL_TEXT(id), SQL_INT(after), SQL_INT(room));

    return store_read_games(store, rows, records, skills, count);
}

bool store_entrant_results(struct store *store, uint32_t player, struct result *results, int room,
                           int *count)
{
    sqlite3_stmt *rows = SQL_QUERY(
        store,
        "SELECT id, tournament, number, score, skill FROM games INDEXED BY games_of_entrant"
        " WHERE player = ? AND tournament IS NOT NULL AND ended_at IS NOT NULL"
        " ORDER BY bot, tournament, number LIMIT ?",
        SQL_INT(player), SQL_INT(room));

    for (*count = 0; sql_next(store, rows); (*count)++) {
        results[*count] =
            (struct result){sqlite3_column_int64(rows, 0), .number = sqlite3_column_int(rows, 2),
                            .score = sqlite3_column_int(rows, 3), .skill = sql_real(rows, 4)};
        strlcpy(results[*count].tournament, sql_text(rows, 1), HOST_ID_SIZE);
    }
    return sql_done(store, rows);
}

bool store_put_title(struct store *store, const char *origin, const char *title)
{
    return SQL_RUN(store, "UPDATE tournaments SET title = ?2 WHERE ?1 IN (id, makeup)",
                   SQL_TEXT(origin), SQL_TEXT(title));
}

/* SQLite stores NaN as NULL. */
bool store_put_correction(struct store *store, const struct correction_record *c)
{
    return SQL_RUN(store, "INSERT INTO corrections VALUES (?, ?, ?, ?, ?, ?)", SQL_INT(c->stamp),
                   SQL_TEXT(c->tournament), SQL_INT(c->player), SQL_REAL(c->mark),
                   SQL_INT(c->set_at), SQL_TEXT(c->reason));
}

bool store_drop_correction(struct store *store, int64_t stamp)
{
    return SQL_RUN(store, "DELETE FROM corrections WHERE stamp = ?", SQL_INT(stamp));
}

bool store_each_correction(struct store *store,
                           bool (*visit)(void *, const struct correction_record *), void *context)
{
    sqlite3_stmt *rows = sql_query(store, "SELECT * FROM corrections ORDER BY stamp", NULL);

    while (sql_next(store, rows)) {
        struct correction_record c = {sqlite3_column_int64(rows, 0), sqlite3_column_int64(rows, 4),
                                      .player = (uint32_t)sqlite3_column_int64(rows, 2),
                                      sql_real(rows, 3)};
        if (!SQL_COPY(c.tournament, rows, 1) || !SQL_COPY(c.reason, rows, 5) || !visit(context, &c))
            sql_damaged(store, "corrections", c.stamp);
    }
    return sql_done(store, rows);
}

/* The + keeps SQLite to the range of keys, where it would go through every orphan. */
#define OF_ORPHAN "+tournament IN orphans"
#define ONLY_A_DATE "touched_at = 0"

/* See orphans.c. */
const struct sweep_stage entries_erasure[] = {
    {.script = "DROP TABLE IF EXISTS temp.orphans;"
               "CREATE TEMP TABLE orphans (id TEXT PRIMARY KEY);"
               "INSERT INTO orphans SELECT id FROM tournaments WHERE class != '' AND fold(class)"
               " NOT IN (SELECT fold(class) FROM (SELECT DISTINCT class FROM students));"
               "UPDATE tournaments SET grp = '' WHERE grp != '' AND id IN orphans"},
    {SWEEP_DELETE("admissions", "tournament", SQL_FORGOTTEN("player") " OR " OF_ORPHAN)},
    {SWEEP_DELETE("entries", "tournament",
                  SQL_FORGOTTEN("player") " OR (" ONLY_A_DATE " AND " OF_ORPHAN ")")},
    {.window = SWEEP_WINDOW("entries", "tournament"),
     .change = "UPDATE entries SET due_at = 0"
               " WHERE " SWEEP_RANGE("tournament") " AND due_at != 0 AND " OF_ORPHAN},
    {SWEEP_DELETE("sides", "player", SQL_FORGOTTEN("player"))},
    {.script = "UPDATE tournaments SET title = '' WHERE " SQL_FORGOTTEN("owner")},
    REWRITE_STAGES("tournaments", "id"),
    {SWEEP_DELETE("corrections", "stamp", SQL_FORGOTTEN("player"))},
    REWRITE_STAGES("corrections", "stamp"),
    {NULL},
};

bool store_put_admission(struct store *store, const char *tournament, uint32_t player)
{
    return SQL_RUN(store, "REPLACE INTO admissions VALUES (?, ?)", SQL_TEXT(tournament),
                   SQL_INT(player)) &&
           SQL_RUN(store,
                   "UPDATE entries SET removed = 0, seated = 0"
                   " WHERE tournament = ? AND player = ? AND removed",
                   SQL_TEXT(tournament), SQL_INT(player));
}

bool store_each_admission(struct store *store,
                          bool (*visit)(void *, const char *tournament, uint32_t player),
                          void *context)
{
    sqlite3_stmt *rows = sql_query(store, "SELECT tournament, player FROM admissions", NULL);

    while (sql_next(store, rows))
        if (!visit(context, sql_text(rows, 0), (uint32_t)sqlite3_column_int64(rows, 1)))
            sql_damaged(store, "admissions", sqlite3_column_int64(rows, 1));
    return sql_done(store, rows);
}

bool store_delete_tournament(struct store *store, const char *id)
{
    return SQL_RUN(store, "UPDATE tournaments SET state = 'deleted' WHERE id = ?", SQL_TEXT(id));
}

bool store_count_deleted(struct store *store, int64_t *count)
{
    return sql_number(store, "SELECT count(*) FROM tournaments WHERE state = 'deleted'", count);
}

#define EACH_DELETED "SELECT min(id) FROM tournaments WHERE id > ?1 AND state = 'deleted'"

const struct sweep_stage tournaments_erasure[] = {
    {.script = SQL_KEEP_LAST_ID("games")},
    {.window = EACH_DELETED,
     .change = "DELETE FROM games WHERE id IN"
               " (SELECT id FROM games WHERE tournament = ?2" SWEEP_LIMIT ")"},
    {.step = store_empty_log},
    {.window = EACH_DELETED, .change = "DELETE FROM sides WHERE tournament = ?2"},
    {.window = EACH_DELETED, .change = "DELETE FROM matches WHERE tournament = ?2"},
    {.window = EACH_DELETED, .change = "DELETE FROM entries WHERE tournament = ?2"},
    {.window = EACH_DELETED, .change = "DELETE FROM admissions WHERE tournament = ?2"},
    {.window = EACH_DELETED, .change = "DELETE FROM corrections WHERE tournament = ?2"},
    {.script = "DELETE FROM tournaments WHERE state = 'deleted'"},
    {NULL},
};

bool store_put_match(struct store *store, const char *cup, const struct match *match)
{
    bool ok = SQL_RUN(store, "INSERT INTO matches VALUES (?, ?, ?, ?, ?)", SQL_TEXT(cup),
                      SQL_INT(match->number), SQL_INT(match->round), SQL_TEXT(match->table),
                      SQL_INT(match->outcome));

    for (int i = 0; ok && i < 2; i++)
        ok = match->sides[i].player == 0 ||
             SQL_RUN(store,
                     "INSERT INTO sides (tournament, number, side, player) VALUES (?, ?, ?, ?)",
                     SQL_TEXT(cup), SQL_INT(match->number), SQL_INT(i),
                     SQL_INT(match->sides[i].player));
    return ok;
}

/* A game's moves are kept as they stood, since one that a walkover cut short may go on. */
bool store_end_match(struct store *store, const struct table_result *result, enum outcome outcome)
{
    const struct table_record *table = result->record;
    bool ok = SQL_RUN(
        store, "UPDATE matches SET at_table = ?, outcome = ? WHERE tournament = ? AND number = ?",
        SQL_TEXT(table->id), SQL_INT(outcome), SQL_TEXT(table->owner), SQL_INT(table->number));

    for (int i = 0; ok && i < table->count && !result->closed; i++) {
        const struct game *game = &result->games[i];
        struct buf list = {0};
        game_write_moves(game, &list);
        const char *moves = buf_string(&list);
        ok =
            SQL_RUN(store,
                    "UPDATE sides SET deal = ?, moves = ?, score = ?, whole = ?"
                    " WHERE tournament = ? AND number = ? AND side = ?",
                    SQL_TEXT(DECK_DEAL(&game->deck)), SQL_TEXT(moves),
                    SQL_INT(game->position.score), SQL_INT(game_is_whole(game)),
                    SQL_TEXT(table->owner), SQL_INT(table->number), SQL_INT(table->seats[i].place));
        buf_free(&list);
    }
    return ok;
}

bool store_grade_side(struct store *store, const char *cup, const struct side_game *side)
{
    return SQL_RUN(
        store, "UPDATE sides SET skill = ? WHERE tournament = ? AND number = ? AND side = ?",
        SQL_REAL(side->skill), SQL_TEXT(cup), SQL_INT(side->number), SQL_INT(side->side));
}

bool store_each_match(struct store *store,
                      bool (*visit)(void *, const char *cup, const struct match *), void *context)
{
    sqlite3_stmt *rows = sql_query(
        store,
        "SELECT m.*, a.player, a.score, a.skill, a.whole, b.player, b.score, b.skill, b.whole"
        " FROM matches m"
        " LEFT JOIN sides a ON (a.tournament, a.number, a.side) = (m.tournament, m.number, 0)"
        " LEFT JOIN sides b ON (b.tournament, b.number, b.side) = (m.tournament, m.number, 1)"
        " ORDER BY m.tournament, m.number",
        NULL);

    while (sql_next(store, rows)) {
        struct match match = {sqlite3_column_int(rows, 1), sqlite3_column_int(rows, 2),
                              .outcome = (enum outcome)sqlite3_column_int(rows, 4)};
        for (int i = 0, at = 5; i < 2; i++, at += 4)
            match.sides[i] = (struct side){(uint32_t)sqlite3_column_int64(rows, at),
                                           NULL,
                                           sqlite3_column_type(rows, at + 1) != SQLITE_NULL,
                                           sqlite3_column_int(rows, at + 1),
                                           sql_real(rows, at + 2),
                                           sqlite3_column_int(rows, at + 3) != 0};
        if (!SQL_COPY(match.table, rows, 3) || match.outcome > OUTCOME_VOID ||
            !visit(context, sql_text(rows, 0), &match))
            sql_damaged(store, "matches", match.number);
    }
    return sql_done(store, rows);
}

bool store_side_games(struct store *store, const struct tournament_record *cup, int first,
                      bool ungraded, struct side_game *sides, int room, int *count)
{
    sqlite3_stmt *rows =
        SQL_QUERY(store,
                  "SELECT number, side, player, deal, moves, skill FROM sides WHERE tournament = ?"
                  " AND number >= ? AND moves IS NOT NULL AND (skill IS NULL OR NOT ?)"
                  " ORDER BY number, side LIMIT ?",
                  SQL_TEXT(cup->id), SQL_INT(first), SQL_INT(ungraded), SQL_INT(room));
    uint8_t seed[SEED_BYTES];

    for (*count = 0; sql_next(store, rows); (*count)++) {
        struct side_game *side = &sides[*count];
        *side =
            (struct side_game){sqlite3_column_int(rows, 0), sqlite3_column_int(rows, 1) != 0,
                               (uint32_t)sqlite3_column_int64(rows, 2), .skill = sql_real(rows, 5)};
        cup_seed(cup, side->number, side->side, seed);
        if (!game_start(&side->game, cup->rules, seed, sql_text(rows, 3)) ||
            !game_read_moves(&side->game, sql_text(rows, 4)))
            sql_damaged(store, "sides", side->number);
    }
    return sql_done(store, rows);
}
