/* Pruning the move log, which takes more moves than a test could send through a socket. */
#include "chance.h"
#include "features/play/queries.h"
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
    assert_in_range(fixture->found, 0, SLOW_GAMES);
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

    assert_true(sql_number(store, "SELECT count(*) FROM move_log", &count));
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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pruning_bounds_the_log_and_keeps_open_games_whole),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
