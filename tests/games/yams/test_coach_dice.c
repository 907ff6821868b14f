/* The coach at Yam's, against known averages and a plain recursion. */
#include <math.h>

#include "../bench/reference.h"
#include "coaching.h"

static void assert_near(double value, double wanted, double tolerance)
{
    if (!(fabs(value - wanted) <= tolerance))
        fail_msg("%f is not within %g of %f", value, tolerance, wanted);
}

TEST(perfect_play_has_the_known_averages)
{
    assert_near(coach_par(coach, unit_rules("yams")), 109.374381, 1e-4);
    assert_near(coach_par(coach, unit_rules("yams-3dice")), 51.434293, 1e-4);
    assert_near(coach_par(coach, unit_rules("yams-classic")), 245.870775, 1e-4);
    assert_near(coach_par(coach, unit_rules("yahtzee")), 254.587729, 1e-4);
}

/* Compares the positions of random games, from `first_turn` on. */
static void compare_with_recursion(const char *id, int games, int first_turn)
{
    struct reference *reference = reference_new(unit_rules(id));

    for (int i = 0; i < games; i++) {
        struct game game;
        for (chance_start(&game, unit_rules(id)); !game_is_over(&game); chance_play(&game))
            if (yams_of(&game.position)->turn >= first_turn)
                assert_near(advise(&game).expected, reference_expected(reference, &game.position),
                            1e-4);
    }
    reference_free(reference);
}

TEST(the_course_sheets_agree_with_a_plain_recursion)
{
    compare_with_recursion("yams", 200, 1);
    compare_with_recursion("yams-3dice", 200, 1);
}

TEST(the_last_turns_of_the_classic_sheets_agree_with_a_plain_recursion)
{
    compare_with_recursion("yams-classic", 40, 10);
    compare_with_recursion("yahtzee", 40, 10);
}

static double expected_at(struct position position, int upper, int rerolls)
{
    struct game game = {position};
    struct yams *yams = (void *)game.position.state;

    yams->card.upper = (uint8_t)upper;
    yams->rerolls = (uint8_t)rerolls;
    return advise(&game).expected;
}

/* The solver keeps its work on a card, which other subtotals and re-rolls share. */
TEST(advice_does_not_depend_on_what_was_asked_before)
{
    enum { CASES = 6 };
    static const int uppers[CASES] = {30, 30, 31, 31, 54, 54};
    struct game game = unit_game("yahtzee", "66661,55551,12346", "sixes fives ");
    struct game other = unit_game("yahtzee", "12346", "");
    double alone[CASES];

    for (int i = 0; i < CASES; i++) {
        advise(&other);
        alone[i] = expected_at(game.position, uppers[i], 1 + i % 2);
    }
    for (int before = 0; before < CASES; before++)
        for (int i = 0; i < CASES; i++) {
            expected_at(game.position, uppers[before], 1 + before % 2);
            assert_near(expected_at(game.position, uppers[i], 1 + i % 2), alone[i], 0);
        }
}

TEST(a_forced_joker_leaves_one_choice)
{
    struct game forced = unit_game("yahtzee", "44444,11111,22222,44444", "yams r12345 r12345 ");

    assert_int_equal(advise(&forced).count, 1);
    assert_string_equal(MOVE_COMMAND(forced.position.rules, advise(&forced).choices[0].move),
                        "score fours");
}

TEST(following_the_advice_loses_nothing)
{
    for (size_t i = 0; i < rules_named(); i++) {
        struct game game;
        chance_start(&game, rules_at(i));
        while (!game_is_over(&game))
            assert_int_equal(game_play(&game, advise(&game).choices[0].move), MOVE_OK);
        struct review review = review_of(&game);
        assert_true(review.optimal);
        assert_near(review.loss, 0, 0);
        assert_near(review.skill, coach_par(coach, rules_at(i)), 5e-5);
        assert_near(review.skill + review.luck, game.position.score, 1e-9);
    }
}

/* The mean, over all 7,776 throws, of the best box of the course sheet. */
static double mean_best_box(void)
{
    double sum = 0;

    for (int number = 0; number < 7776; number++) {
        uint8_t dice[DICE];
        double best = 0;
        for (int i = 0, rest = number; i < DICE; i++, rest /= FACES)
            dice[i] = (uint8_t)(1 + rest % FACES);
        struct hand hand = hand_of(dice);
        for (enum box box = BOX_ONES; box <= BOX_CHANCE; box++)
            if (box_set(SHEET_COURSE) & 1U << box)
                best = fmax(best, box_points(SHEET_COURSE, box, &hand, false));
        sum += best;
    }
    return sum / 7776;
}

TEST(yams_free_is_a_hundred_turns_that_stand_alone)
{
    struct game game = unit_game("yams-free", "44411,66666", "brelan ");
    double turn = mean_best_box();

    assert_near(coach_par(coach, game.position.rules), 100 * turn, 1e-3);
    assert_near(advise(&game).expected, 22 + 90 + 98 * turn, 1e-3);
    unit_play(&game, "resign ");
    assert_near(review_of(&game).steps[0].loss, 34 - 22, 1e-4);
}

TEST(resigning_loses_all_that_was_still_expected)
{
    struct game game = unit_game("yams", "25355", "brelan ");
    struct advice advice = advise(&game);

    unit_play(&game, "resign ");
    struct review review = review_of(&game);
    assert_near(review.steps[1].loss, advice.expected - 25, 1e-9);
    assert_int_equal(review.steps[1].best.value, advice.choices[0].move.value);
}

TEST(skill_is_never_below_zero)
{
    struct game game = unit_game("yams", "66666", "resign ");
    struct review review = review_of(&game);

    assert_true(review.loss > review.expected);
    assert_near(review.skill, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perfect_play_has_the_known_averages),
        cmocka_unit_test(the_course_sheets_agree_with_a_plain_recursion),
        cmocka_unit_test(the_last_turns_of_the_classic_sheets_agree_with_a_plain_recursion),
        cmocka_unit_test(advice_does_not_depend_on_what_was_asked_before),
        cmocka_unit_test(a_forced_joker_leaves_one_choice),
        cmocka_unit_test(following_the_advice_loses_nothing),
        cmocka_unit_test(yams_free_is_a_hundred_turns_that_stand_alone),
        cmocka_unit_test(resigning_loses_all_that_was_still_expected),
        cmocka_unit_test(skill_is_never_below_zero),
    };

    return cmocka_run_group_tests(tests, coaching_start, coaching_stop);
}
