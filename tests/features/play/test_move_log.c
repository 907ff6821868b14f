/* The move log, where it takes more moves, or more in one commit, than a socket could bring. */
#include "chance.h"
#include "features/play/play.h"
#include "games/yams/yams.h"
#include "store/sql.h"

enum {
    WINDOW = 400000, /* the moves that the log keeps */
    BATCH = 5000,
    BATCHES = WINDOW / BATCH + 20,
    SLOW_GAMES = 6,
};

struct fixture {
    struct store *store;
    int64_t last_id;
    struct game_record open[SLOW_GAMES + 1]; /* ids from 1, then the busy player's game */
    int found;
};

static void record_start(struct fixture *fixture, struct game_record *record)
{
    *record = (struct game_record){.id = ++fixture->last_id, .owner = {record - fixture->open + 1}};
    chance_start(&record->game, unit_rules("yams-free"));
    assert_true(store_put_game(fixture->store, record));
}

static void record_score(struct fixture *fixture, struct game_record *record)
{
    static const enum box boxes[] = {BOX_BRELAN, BOX_CARRE, BOX_FULL, BOX_YAMS};
    struct move move = {MOVE_SCORE, boxes[chance_below(COUNT_OF(boxes))]};

    assert_int_equal(game_play(&record->game, move), MOVE_OK);
    record->ended_at = game_is_over(&record->game) ? record->id : 0;
    assert_true(store_put_move(fixture->store, record));
}

/* Logs BATCH moves: the busy player's, then one of a slow game, which is where a cut will fall.
 * The first slow game stops early, so that all its moves leave the log. The others take turns, and
 * end up with moves on both sides of the cut. */
static void play_batch(struct fixture *fixture, int batch)
{
    struct game_record *busy = &fixture->open[SLOW_GAMES];

    assert_true(store_begin(fixture->store));
    for (int logged = 0; logged < BATCH - 1;) {
        record_score(fixture, busy);
        if (game_is_over(&busy->game))
            record_start(fixture, busy);
        else
            logged++;
    }
    record_score(fixture, &fixture->open[batch < 5 ? 0 : 1 + batch % (SLOW_GAMES - 1)]);
    assert_true(store_commit(fixture->store));
    store_prune_log(fixture->store, false);
}

static bool assert_same_game(void *context, const struct game_record *stored, bool aside)
{
    struct fixture *fixture = context;

    assert_false(aside);
    assert_int_in_range(fixture->found, 0, SLOW_GAMES);
    const struct game_record *played = &fixture->open[fixture->found++];
    assert_int_equal(stored->id, played->id);
    assert_memory_equal(&stored->game, &played->game, sizeof played->game);
    return true;
}

static void assert_open_games_whole(struct fixture *fixture)
{
    fixture->found = 0;
    assert_true(store_each_open_game(fixture->store, assert_same_game, fixture));
    assert_int_equal(fixture->found, SLOW_GAMES + 1);
}

static int64_t logged_moves(struct store *store)
{
    int64_t count;

    assert_true(sql_number(
        store, "SELECT sum(length(moves) - length(replace(moves, ' ', ''))) / 2 FROM move_log",
        &count));
    return count;
}

TEST(pruning_bounds_the_log_and_keeps_open_games_whole)
{
    struct buf why = {0};
    struct fixture fixture = {store_open(":memory:", &why)};
    struct game_record finished;

    assert_non_null(fixture.store);
    for (int i = 0; i <= SLOW_GAMES; i++)
        record_start(&fixture, &fixture.open[i]);
    for (int batch = 0; batch < BATCHES; batch++)
        play_batch(&fixture, batch);
    assert_int_equal(logged_moves(fixture.store), WINDOW);
    assert_open_games_whole(&fixture);

    /* As at start-up. The log's numbers then begin again, which must not reorder any game. */
    store_prune_log(fixture.store, true);
    assert_int_equal(logged_moves(fixture.store), 0);
    play_batch(&fixture, 0);
    assert_open_games_whole(&fixture);

    /* The busy player's first game, whose logged moves were dropped long after its end. */
    assert_true(
        store_get_game(fixture.store, fixture.open[SLOW_GAMES].owner, SLOW_GAMES + 1, &finished));
    assert_int_equal(finished.game.move_count, MOVES_MAX);
    store_close(fixture.store);
}

static struct store *store_with(const char *script)
{
    struct buf why = {0};
    struct store *store = store_open(":memory:", &why);

    assert_non_null(store);
    assert_true(sql_script(store, script));
    return store;
}

static bool list_move(void *list, int64_t game, const char *word)
{
    buf_printf(list, "%d:%s ", (int)game, word);
    return true;
}

static void assert_log(struct store *store, const char *expected)
{
    struct buf list = {0};

    assert_true(move_log_each(store, INT64_MAX, list_move, &list));
    assert_string_equal(buf_string(&list), expected);
    buf_free(&list);
}

TEST(erasing_a_player_takes_their_moves_out_of_shared_rows)
{
    struct store *store = store_with(
        "INSERT INTO games (id, player, bot, ended_at, rules, seed, deal, moves, status, score, ranked)"
        " SELECT *, '', '', '', '', '', 0, 0 FROM"
        " (VALUES (1, 7, 0, 5), (2, 7, 1, NULL), (11, 8, 0, NULL), (12, 8, 1, 6));"
        "INSERT INTO move_log VALUES (4, '1 r1 11 r2 2 r3 12 r4 '), (5, '2 r5 '), (900, '11 full ');"
        "INSERT INTO players (id, name, code_hash, lang, color, ascii, banned, last_rules,"
        " bot_last_rules) SELECT *, '', '', 0, 0, 0, '', '' FROM (VALUES (7, ''), (8, 'Zoe'))");
    struct sweep *sweep = sweep_new();
    int64_t found;

    sweep_add(sweep, games_erasure);
    assert_true(sweep_whole(sweep, store));
    assert_log(store, "");
    assert_true(sql_number(store, "SELECT sum(id) FROM games", &found));
    assert_int_equal(found, 11 + 12);
    assert_true(sql_number(store, "SELECT id FROM games WHERE moves = 'r2 full '", &found));
    assert_int_equal(found, 11);
    sweep_free(sweep);
    store_close(store);
}

TEST(emptying_the_log_ends_though_moves_keep_coming)
{
    struct store *store = store_with("INSERT INTO move_log VALUES (1, '1 r1 '), (9000, '1 r2 ')");
    int64_t last = 0;

    assert_int_equal(store_empty_log(store, &last), SWEEP_MORE);
    store_prune_log(store, true);
    assert_true(sql_script(store, "INSERT INTO move_log VALUES (1, '1 r3 ')"));
    assert_int_equal(store_empty_log(store, &last), SWEEP_DONE);
    store_close(store);
}

TEST(an_aborted_move_is_not_written_with_the_next)
{
    struct store *store = store_with("");

    assert_true(store_begin(store));
    move_log_add(store, 1, "r1");
    store_abort(store);
    assert_true(store_begin(store));
    move_log_add(store, 2, "r2");
    assert_true(store_commit(store));
    assert_log(store, "2:r2 ");
    store_close(store);
}

TEST(a_damaged_row_is_reported)
{
    static const char *const rows[] = {
        "1",       "1 r1", "r1 ",
        "1 r1 2 ", "1r1 ", "1 a-word-that-is-longer-than-any-move-could-ever-be "};
    struct store *store = store_with("");
    struct buf list = {0};

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_true(SQL_RUN(store, "REPLACE INTO move_log VALUES (3, ?)", SQL_TEXT(rows[i])));
        assert_false(move_log_each(store, INT64_MAX, list_move, &list));
        assert_string_equal(store_error(store), "row 3 of table move_log is damaged");
    }
    buf_free(&list);
    store_close(store);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pruning_bounds_the_log_and_keeps_open_games_whole),
        cmocka_unit_test(erasing_a_player_takes_their_moves_out_of_shared_rows),
        cmocka_unit_test(emptying_the_log_ends_though_moves_keep_coming),
        cmocka_unit_test(an_aborted_move_is_not_written_with_the_next),
        cmocka_unit_test(a_damaged_row_is_reported),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
