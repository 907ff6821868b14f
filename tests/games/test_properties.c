/* What holds for any game of any rule set, checked on games played at random. */
#include "chance.h"

enum { GAMES_OF_A_NAMED_SET = 200 };

static void for_many_games(void (*check)(struct game *game))
{
    struct game game;

    for (size_t index = 0; index < rules_count(); index++) {
        for (int left = index < rules_named() ? GAMES_OF_A_NAMED_SET : 1; left > 0; left--) {
            chance_start(&game, rules_at(index));
            check(&game);
        }
    }
}

static unsigned refusals_seen[2]; /* in Mastermind, and in Yam's */

static void check_refusals(struct game *game)
{
    struct game before;

    /* Until a move has also been tried on the game once over. */
    do {
        memcpy(&before, game, sizeof before);
        int error = game_play(game, chance_move(game->position.rules));
        if (error == MOVE_OK)
            assert_int_equal(game->move_count, before.move_count + 1);
        else
            assert_memory_equal(game, &before, sizeof before);
        assert_true(!game_is_over(&before) || error == MOVE_NO_GAME);
        refusals_seen[family_of(game->position.rules) == &yams_family] |= 1U << error;
    } while (!game_is_over(&before));
}

TEST(a_refused_move_changes_nothing)
{
    for_many_games(check_refusals);
    for (int error = MOVE_NO_GAME; error <= MOVE_BAD_GUESS; error++)
        assert_true(refusals_seen[0] & 1U << error);
    for (int error = MOVE_NO_GAME; error <= MOVE_JOKER_FORCED; error++)
        assert_true(refusals_seen[1] & 1U << error);
}

static void check_bounds(struct game *game)
{
    while (!game_is_over(game)) {
        chance_play(game);
        assert_int_in_range(game->position.score, 0, game_bounds(game->position.rules).score);
        assert_int_in_range(game->move_count, 1, MOVES_MAX);
    }
}

TEST(a_game_ends_within_its_bounds)
{
    for_many_games(check_bounds);
}

static void assert_stored_moves_replay(const struct game *game)
{
    struct buf stored = {0};
    struct game again;

    game_write_moves(game, &stored);
    game_rewind(&again, game);
    unit_play(&again, buf_string(&stored));
    assert_memory_equal(&again, game, sizeof again);
    buf_free(&stored);
}

static void check_stored_moves(struct game *game)
{
    while (!game_is_over(game)) {
        chance_play(game);
        if (game_is_over(game) || chance_below(16) == 0)
            assert_stored_moves_replay(game);
    }
}

TEST(stored_moves_give_the_same_game_at_any_point)
{
    for_many_games(check_stored_moves);
}

static void check_commands(struct game *game)
{
    struct game again;

    while (!game_is_over(game))
        chance_play(game);
    game_rewind(&again, game);
    for (int i = 0; i < game->move_count; i++)
        assert_true(
            game_play_command(&again, MOVE_COMMAND(game->position.rules, game_move(game, i))));
    assert_memory_equal(&again, game, sizeof again);
}

TEST(the_commands_of_a_replay_give_the_same_game)
{
    for_many_games(check_commands);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_refused_move_changes_nothing),
        cmocka_unit_test(a_game_ends_within_its_bounds),
        cmocka_unit_test(stored_moves_give_the_same_game_at_any_point),
        cmocka_unit_test(the_commands_of_a_replay_give_the_same_game),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
