/* The answers, the end and the score of Mastermind. */
#include "unit.h"

TEST(answers_match_the_exercise)
{
    /* The last three rows add repeated digits, and an answer with no mark. */
    static const struct {
        uint32_t secret, guess;
        int exact, misplaced;
    } rows[] = {
        {1213, 4516, 1, 0}, {1213, 4562, 0, 1}, {1213, 4512, 1, 1}, {1213, 4156, 0, 1},
        {1213, 4151, 0, 2}, {4213, 5243, 2, 1}, {1161, 1234, 1, 0}, {1161, 5612, 0, 2},
        {1161, 1515, 1, 1}, {1161, 1166, 3, 0}, {1161, 1161, 4, 0}, {6411, 1111, 2, 0},
        {6411, 1122, 0, 2}, {6411, 4611, 2, 2}, {2345, 2233, 1, 1}, {2345, 4444, 1, 0},
        {1122, 3456, 0, 0},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct marks marks = mastermind_answer(rows[i].secret, rows[i].guess, 4);
        assert_int_equal(marks.exact, rows[i].exact);
        assert_int_equal(marks.misplaced, rows[i].misplaced);
    }
}

TEST(guess_1122_splits_the_codes_as_knuth_counted)
{
    static const int expected[5][5] = {
        {256, 256, 96, 16, 1}, {256, 208, 36}, {114, 32, 4}, {20}, {1}};
    int counts[5][5] = {{0}};

    for (int n = 0; n < 6 * 6 * 6 * 6; n++) {
        uint32_t secret = 1111 + n % 6 + n / 6 % 6 * 10 + n / 36 % 6 * 100 + n / 216 * 1000;
        struct marks marks = mastermind_answer(secret, 1122, 4);
        counts[marks.exact][marks.misplaced]++;
    }
    assert_memory_equal(counts, expected, sizeof counts);
}

TEST(a_win_in_five_scores_six)
{
    struct game game = unit_game("mastermind", "1161", "1234 5612 1515 1166 1161");

    assert_int_equal(game.position.status, STATUS_WON);
    assert_int_equal(game.position.score, 6);
    unit_refuse(&game, "1161", MOVE_NO_GAME);
}

TEST(the_tenth_guess_wins_or_loses)
{
    struct game won =
        unit_game("mastermind", "6411", "1111 1122 1111 1111 1111 1111 1111 1111 1111");
    struct game lost = won;

    unit_play(&won, "6411");
    assert_int_equal(won.position.status, STATUS_WON);
    assert_int_equal(won.position.score, 1);
    unit_play(&lost, "4611");
    assert_int_equal(lost.position.status, STATUS_LOST);
    assert_int_equal(lost.position.score, 0);
}

TEST(a_refused_guess_costs_no_try)
{
    struct game game = unit_game("mastermind", "1161", "1234");

    unit_refuse(&game, "123", MOVE_BAD_GUESS);
    unit_refuse(&game, "12345", MOVE_BAD_GUESS);
    unit_refuse(&game, "1237", MOVE_BAD_GUESS);
    assert_false(game_read_moves(&game, "brelan"));
}

TEST(the_largest_code_fits_in_a_move)
{
    assert_int_equal(unit_game("mastermind-8x9x20", "99999999", "99999999").position.score, 20);
}

TEST(codes_are_read_with_any_separators)
{
    static const char *const wrong[] = {"", "123", "12345", "1230", "1237", "12a4", "123456123456"};
    struct rules rules = unit_rules("mastermind");

    assert_int_equal(mastermind_parse(rules, "3251"), 3251);
    assert_int_equal(mastermind_parse(rules, " 3, 2-5 1 "), 3251);
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_int_equal(mastermind_parse(rules, wrong[i]), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(answers_match_the_exercise),
        cmocka_unit_test(guess_1122_splits_the_codes_as_knuth_counted),
        cmocka_unit_test(a_win_in_five_scores_six),
        cmocka_unit_test(the_tenth_guess_wins_or_loses),
        cmocka_unit_test(a_refused_guess_costs_no_try),
        cmocka_unit_test(the_largest_code_fits_in_a_move),
        cmocka_unit_test(codes_are_read_with_any_separators),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
