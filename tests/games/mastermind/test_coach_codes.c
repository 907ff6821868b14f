/* The coach at Mastermind, against a known total, a plain search and a plain count. */
#include <math.h>
#include <stdio.h>
#include <sys/param.h>

#include "coaching.h"
#include "games/mastermind/mastermind.h"
#include "games/mastermind/solver.h"

enum { SMALL_CODES = 81, MARKS = PEGS_MAX + 1 };

struct codes {
    int count;
    uint32_t codes[SMALL_CODES];
};

static int code_count(struct rules rules)
{
    return (int)lround(pow(sizes_of(rules).colors, sizes_of(rules).pegs));
}

static uint32_t code_at(struct rules rules, int number)
{
    uint32_t code = 0;

    for (int peg = 0; peg < sizes_of(rules).pegs; peg++, number /= sizes_of(rules).colors)
        code = 10 * code + 1 + (uint32_t)(number % sizes_of(rules).colors);
    return code;
}

static int marks_number(struct marks marks)
{
    return marks.exact * MARKS + marks.misplaced;
}

static bool is_possible(const struct position *position, uint32_t code)
{
    const struct mastermind *board = mastermind_of(position);

    for (int i = 0; i < board->count; i++)
        if (marks_number(
                mastermind_answer(code, board->guesses[i], sizes_of(position->rules).pegs)) !=
            marks_number(board->marks[i]))
            return false;
    return true;
}

static void win_by_advice(struct game *game)
{
    while (!game_is_over(game))
        assert_int_equal(game_play(game, advise(game).choices[0].move), MOVE_OK);
    assert_int_equal(game->position.status, STATUS_WON);
}

TEST(the_advice_finds_all_1296_secrets_in_5625_guesses)
{
    struct rules rules = unit_rules("mastermind");
    int guesses = 0;

    for (int i = 0; i < 1296; i++) {
        char deal[16];
        snprintf(deal, sizeof deal, "%u", (unsigned)code_at(rules, i));
        struct game game = unit_game("mastermind", deal, "");
        win_by_advice(&game);
        guesses += game.move_count;
    }
    assert_int_equal(guesses, 5625);
    assert_float_equal(coach_par(coach, rules), 6.659722, 1e-4);
}

static int plain_points(struct rules rules, const struct codes *set, int tries);

/* The scores that start with this guess, summed over the secrets of the set. With `useful`, 0 for a
 * guess that tells nothing. */
static int plain_points_of_guess(struct rules rules, const struct codes *set, int tries,
                                 uint32_t guess, bool useful)
{
    int answers[SMALL_CODES];
    int points = 0;

    for (int i = 0; i < set->count; i++)
        answers[i] = marks_number(mastermind_answer(set->codes[i], guess, sizes_of(rules).pegs));
    for (int exact = 0; exact <= sizes_of(rules).pegs; exact++) {
        for (int misplaced = 0; exact + misplaced <= sizes_of(rules).pegs; misplaced++) {
            struct codes part;
            part.count = 0;
            for (int i = 0; i < set->count; i++)
                if (answers[i] == exact * MARKS + misplaced)
                    part.codes[part.count++] = set->codes[i];
            if (exact == sizes_of(rules).pegs)
                points += part.count * tries;
            else if (!useful || part.count < set->count)
                points += plain_points(rules, &part, tries - 1);
        }
    }
    return points;
}

/* Every guess at every depth, with no bound, symmetry or memory. */
static int plain_points(struct rules rules, const struct codes *set, int tries)
{
    int best = 0;

    if (set->count <= 1 || tries <= 1)
        return set->count > 0 ? tries : 0;
    if (set->count == 2)
        return tries + tries - 1;
    for (int i = 0; i < code_count(rules); i++) {
        int points = plain_points_of_guess(rules, set, tries, code_at(rules, i), true);
        best = MAX(best, points);
    }
    return best;
}

static void compare_with_search(const struct position *position, const struct verdict *step)
{
    struct rules rules = position->rules;
    int tries = sizes_of(rules).tries - mastermind_of(position)->count;
    struct codes set = {0};
    struct advice advice;

    for (int i = 0; i < code_count(rules); i++)
        if (is_possible(position, code_at(rules, i)))
            set.codes[set.count++] = code_at(rules, i);
    int best = plain_points(rules, &set, tries);
    coach_advise(coach, position, &advice);
    assert_float_equal(advice.expected, ((double)best / set.count), 1e-5);
    for (int i = 0; i < advice.count; i++) {
        int points = plain_points_of_guess(rules, &set, tries, advice.choices[i].move.value, false);
        assert_float_equal(advice.choices[i].loss, ((double)(best - points) / set.count), 1e-5);
    }
    assert_float_equal(step->expected, advice.expected, 1e-5);
    if (step->played.kind != MOVE_GUESS)
        return;
    int played = plain_points_of_guess(rules, &set, tries, step->played.value, false);
    assert_float_equal(step->loss, ((double)(best - played) / set.count), 1e-5);
    assert_int_equal(plain_points_of_guess(rules, &set, tries, step->best.value, false), best);
}

static void compare_game_with_search(const struct game *game, int from)
{
    struct review review = review_of(game);
    struct trail trail;

    game_trail(game, &trail);
    for (int move = from; move < trail.count; move++)
        compare_with_search(&trail.positions[move], &review.steps[move]);
}

TEST(small_boards_agree_with_an_exhaustive_search)
{
    static const char *const ids[] = {
        "mastermind-2x2x6", "mastermind-2x3x6", "mastermind-2x4x6", "mastermind-3x2x6",
        "mastermind-3x3x6", "mastermind-4x2x6", "mastermind-2x2x1", "mastermind-2x4x2",
        "mastermind-2x5x4", "mastermind-2x6x3", "mastermind-3x3x2", "mastermind-3x3x3",
        "mastermind-3x4x3", "mastermind-4x2x3", "mastermind-4x3x1", "mastermind-4x3x2"};

    for (size_t i = 0; i < 5 * COUNT_OF(ids); i++) {
        struct game game;
        chance_start(&game, unit_rules(ids[i % COUNT_OF(ids)]));
        while (!game_is_over(&game))
            chance_play(&game);
        compare_game_with_search(&game, 0);
    }
}

TEST(the_last_tries_of_a_full_game_agree_with_an_exhaustive_search)
{
    struct game game =
        unit_game("mastermind", "1114", "1111 2222 1122 2211 1212 2121 1211 1121 1112 1134 ");

    compare_game_with_search(&game, 7);
}

/* A mark divides stored skills, of either kind, by this one figure. */
TEST(where_there_are_marks_the_limit_on_tries_leaves_par_alone)
{
    struct trail trail;

    for (size_t i = 0; i < rules_count(); i++) {
        struct game game;
        struct rules rules = rules_at(i);
        /* More tries than 10 can only bring the two closer. */
        if (family_of(rules) != &mastermind_family || !coach_can_mark(rules) ||
            sizes_of(rules).tries > 10)
            continue;
        chance_start(&game, rules);
        win_by_advice(&game);
        game_trail(&game, &trail);
        assert_float_equal(coach_unlimited_skill(coach, &trail), coach_par(coach, rules), 6e-5);
    }
}

TEST(estimates_count_the_tries_left)
{
    static const char *const ids[] = {"mastermind-2x9x3", "mastermind-4x7x4", "mastermind-5x2x2",
                                      "mastermind-5x8x5", "mastermind-6x9x1", "mastermind-8x3x3"};

    for (size_t i = 0; i < 2 * COUNT_OF(ids); i++) {
        struct game game;
        struct rules rules = unit_rules(ids[i % COUNT_OF(ids)]);
        for (chance_start(&game, rules); !game_is_over(&game); chance_play(&game)) {
            struct advice advice = advise(&game);
            int tries = sizes_of(rules).tries - game.move_count;
            assert_true(advice.expected > 0 && advice.expected <= tries);
            for (int j = 0; j < advice.count && tries == 1; j++)
                assert_true(is_possible(&game.position, advice.choices[j].move.value));
            if (tries == 1)
                assert_float_equal((advice.expected * (double)advice.notes.figure[NOTE_CODES]), 1,
                                   1e-6);
        }
    }
}

TEST(an_estimate_expects_no_negative_score_after_repeated_guesses)
{
    struct game game = unit_game("mastermind-5x8x4", "45678", "11223 11223 11223 11223 ");
    struct review review = review_of(&game);

    for (int i = 1; i < review.count; i++)
        assert_true(review.steps[i].expected > 0 &&
                    review.steps[i].loss <= review.steps[i].expected);
    assert_float_equal((review.steps[3].expected * 3125), 1, 1e-6);
}

static void compare_with_count(const struct position *position)
{
    static struct census census;
    struct rules rules = position->rules;
    int count = 0;

    for (int i = code_count(rules) - 1; i >= 0; i--)
        count += is_possible(position, code_at(rules, i));
    census_take(&census, position);
    assert_int_equal(census.count, count);
    assert_int_in_range(census.sampled, count <= SAMPLE_MAX ? count : SAMPLE_MAX / 2,
                        MIN(count, SAMPLE_MAX));
    for (int i = 0; i < census.sampled; i++)
        assert_true(is_possible(position, mastermind_code(census.sample[i], sizes_of(rules).pegs)));
}

TEST(the_census_agrees_with_a_plain_count)
{
    static const char *const ids[] = {"mastermind-2x9x20", "mastermind-4x9x20",
                                      "mastermind-5x8x20", "mastermind-6x6x20",
                                      "mastermind-8x2x20", "mastermind-8x4x20"};

    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        struct game game;
        for (chance_start(&game, unit_rules(ids[i])); !game_is_over(&game); chance_play(&game))
            compare_with_count(&game.position);
    }
}

TEST(the_census_counts_colors_that_are_in_no_guess)
{
    struct game game = unit_game("mastermind-6x9x20", "934567", "111111 ");

    compare_with_count(&game.position);
    unit_play(&game, "223311 ");
    compare_with_count(&game.position);
}

TEST(the_heuristic_wins_and_says_that_it_is_one)
{
    static const char *const ids[] = {"mastermind-2x9x10", "mastermind-4x7x10", "mastermind-5x2x10",
                                      "mastermind-5x8x10", "mastermind-8x9x12"};

    for (size_t i = 0; i < 3 * COUNT_OF(ids); i++) {
        struct game game;
        chance_start(&game, unit_rules(ids[i % COUNT_OF(ids)]));
        assert_false(advise(&game).optimal);
        win_by_advice(&game);
        struct review review = review_of(&game);
        assert_false(review.optimal);
        assert_float_equal(review.loss, 0, 0);
    }
}

TEST(a_review_counts_codes_and_finds_contradictions)
{
    struct game game = unit_game("mastermind", "1161", "1234 5555 1166 1161 ");
    struct review review = review_of(&game);

    assert_int_equal(review.steps[0].notes.figure[NOTE_CODES], 108);
    assert_int_equal(review.steps[1].notes.figure[NOTE_CODES], 32);
    assert_int_equal(review.steps[3].notes.figure[NOTE_CODES], 1);
    assert_int_equal(review.steps[1].notes.figure[NOTE_CONTRADICTS], 1);
    assert_int_equal(review.steps[2].notes.figure[NOTE_CONTRADICTS], 0);
}

TEST(with_tries_to_spare_each_repeated_guess_loses_one_point)
{
    struct game game = unit_game("mastermind", "1161", "1234 5555 1234 5555 5555 1161 ");
    struct review review = review_of(&game);

    for (int i = 2; i <= 4; i++) {
        assert_float_equal(review.steps[i].loss, 1, 1e-6);
        assert_float_equal(review.steps[i + 1].expected, (review.steps[i].expected - 1), 1e-6);
        assert_int_equal(review.steps[i].played.value, game_move(&game, i).value);
        assert_int_equal(review.steps[i].notes.figure[NOTE_CODES], 32);
    }
}

TEST(resigning_at_once_loses_the_whole_average)
{
    struct game game = unit_game("mastermind", "", "resign ");
    struct review review = review_of(&game);

    assert_float_equal(review.loss, 6.659722, 1e-4);
    assert_float_equal(review.skill, 0, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_advice_finds_all_1296_secrets_in_5625_guesses),
        cmocka_unit_test(small_boards_agree_with_an_exhaustive_search),
        cmocka_unit_test(the_last_tries_of_a_full_game_agree_with_an_exhaustive_search),
        cmocka_unit_test(where_there_are_marks_the_limit_on_tries_leaves_par_alone),
        cmocka_unit_test(estimates_count_the_tries_left),
        cmocka_unit_test(an_estimate_expects_no_negative_score_after_repeated_guesses),
        cmocka_unit_test(the_census_agrees_with_a_plain_count),
        cmocka_unit_test(the_census_counts_colors_that_are_in_no_guess),
        cmocka_unit_test(the_heuristic_wins_and_says_that_it_is_one),
        cmocka_unit_test(a_review_counts_codes_and_finds_contradictions),
        cmocka_unit_test(with_tries_to_spare_each_repeated_guess_loses_one_point),
        cmocka_unit_test(resigning_at_once_loses_the_whole_average),
    };

    return cmocka_run_group_tests(tests, coaching_start, coaching_stop);
}
