/* The turns of Yam's, the upper bonus and the forced joker. */
#include "unit.h"

TEST(dice_keep_their_places)
{
    struct game game = unit_game("yams", "12345,66,1", "r24");

    unit_assert_digits(yams_of(&game.position)->dice, "16365");
    unit_play(&game, "r5");
    unit_assert_digits(yams_of(&game.position)->dice, "16361");
}

TEST(each_rule_set_limits_its_rerolls)
{
    static const char *const rows[][2] = {
        {"yams", "r12345 r1 r2"},      {"yams-3dice", "r135"},   {"yams-free", ""},
        {"yams-classic", "r12345 r1"}, {"yahtzee", "r1 r12345"},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct game game = unit_game(rows[i][0], "", rows[i][1]);
        unit_refuse(&game, "r1", MOVE_NO_REROLL);
        unit_play(&game, "brelan");
        unit_play(&game, rows[i][1]);
    }
}

TEST(illegal_moves_change_nothing)
{
    struct game game = unit_game("yams-3dice", "", "brelan");

    unit_refuse(&game, "r1234", MOVE_TOO_MANY_DICE);
    unit_refuse(&game, "brelan", MOVE_BOX_FILLED);
    unit_refuse(&game, "chance", MOVE_BAD_BOX);
    assert_false(game_read_moves(&game, "1234"));
}

TEST(a_full_sheet_ends_the_game)
{
    struct game game = unit_game("yams", "25355,44441,44411,12345", "brelan carre full");

    assert_false(game_is_over(&game));
    unit_play(&game, "yams");
    assert_int_equal(game.position.status, STATUS_FINISHED);
    assert_int_equal(game.position.score, 25 + 46 + 34);
}

TEST(free_play_ends_after_a_hundred_turns)
{
    struct game game = unit_game("yams-free", "25355,44411", "brelan brelan");

    assert_int_equal(game.position.score, 25 + 22);
    for (int turn = 3; turn <= 100; turn++)
        unit_play(&game, "brelan");
    assert_int_equal(game.position.status, STATUS_FINISHED);
}

TEST(keeping_takes_the_leftmost_of_each_face)
{
    static const uint8_t dice[DICE] = {2, 5, 3, 5, 5};

    assert_int_equal(yams_keep(dice, (const uint8_t[]){5, 5}, 2), yams_read_dice("135"));
    assert_int_equal(yams_keep(dice, (const uint8_t[]){3, 2}, 2), yams_read_dice("245"));
    assert_int_equal(yams_keep(dice, (const uint8_t[]){2, 2}, 2), -1);
}

TEST(the_upper_bonus_comes_once_at_63)
{
    struct game game = unit_game("yams-classic", "66666,55555,44123,11234", "sixes fives fours");
    struct game short_by_one =
        unit_game("yams-classic", "66666,55555,41235,31245", "sixes fives fours threes");

    assert_int_equal(game.position.score, 63 + 35);
    unit_play(&game, "ones");
    assert_int_equal(game.position.score, 65 + 35);
    assert_int_equal(short_by_one.position.score, 62);
}

TEST(a_joker_goes_in_its_own_upper_box_first)
{
    struct game game = unit_game("yahtzee", "44444,44444", "yams");

    unit_refuse(&game, "large", MOVE_JOKER_FORCED);
    unit_refuse(&game, "ones", MOVE_JOKER_FORCED);
    unit_play(&game, "fours");
    assert_int_equal(game.position.score, 50 + 20 + 100);
}

TEST(a_joker_then_pays_in_full_below_and_last_takes_0_above)
{
    struct game game =
        unit_game("yahtzee", "44444,12356,44444,44444,44444,44444,44444,44444,44444", "yams fours");

    unit_refuse(&game, "ones", MOVE_JOKER_FORCED);
    unit_play(&game, "full small large brelan carre chance ones");
    assert_int_equal(yams_of(&game.position)->bonus, 700);
    assert_int_equal(game.position.score, 50 + 25 + 30 + 40 + 3 * 20 + 700);
}

TEST(a_yams_box_at_0_forces_the_joker_without_its_bonus)
{
    struct game game = unit_game("yahtzee", "12345,44444,44444", "yams");

    unit_refuse(&game, "large", MOVE_JOKER_FORCED);
    unit_play(&game, "fours large");
    assert_int_equal(game.position.score, 20 + 40);
}

TEST(there_is_no_joker_before_the_yams_box_or_in_other_rules)
{
    assert_int_equal(unit_game("yahtzee", "44444", "full").position.score, 0);
    assert_int_equal(unit_game("yams-classic", "44444,44444", "yams large").position.score, 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dice_keep_their_places),
        cmocka_unit_test(each_rule_set_limits_its_rerolls),
        cmocka_unit_test(illegal_moves_change_nothing),
        cmocka_unit_test(a_full_sheet_ends_the_game),
        cmocka_unit_test(free_play_ends_after_a_hundred_turns),
        cmocka_unit_test(keeping_takes_the_leftmost_of_each_face),
        cmocka_unit_test(the_upper_bonus_comes_once_at_63),
        cmocka_unit_test(a_joker_goes_in_its_own_upper_box_first),
        cmocka_unit_test(a_joker_then_pays_in_full_below_and_last_takes_0_above),
        cmocka_unit_test(a_yams_box_at_0_forces_the_joker_without_its_bonus),
        cmocka_unit_test(there_is_no_joker_before_the_yams_box_or_in_other_rules),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
