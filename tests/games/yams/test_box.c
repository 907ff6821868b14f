/* What five dice are worth in each box, and the boxes' names. */
#include "unit.h"

static struct hand hand_from(const char *digits)
{
    uint8_t dice[DICE];

    assert_int_equal(move_read_digits(digits, FACES, dice, DICE), DICE);
    return hand_of(dice);
}

TEST(faces_are_counted_as_in_the_exercise)
{
    static const struct {
        const char *dice, *counts;
    } rows[] = {
        {"11111", "500000"}, {"22222", "050000"}, {"33333", "005000"},
        {"44444", "000500"}, {"55555", "000050"}, {"66666", "000005"},
        {"12345", "111110"}, {"22622", "040001"}, {"41411", "300200"},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct hand hand = hand_from(rows[i].dice);
        unit_assert_digits(hand.count + 1, rows[i].counts);
    }
}

TEST(boxes_pay_what_their_sheet_says)
{
    static const struct {
        const char *rules, *dice;
        enum box box;
        int points;
    } rows[] = {
        {"yams", "25355", BOX_BRELAN, 25},
        {"yams", "44411", BOX_BRELAN, 22},
        {"yams", "11445", BOX_BRELAN, 0},
        {"yams", "11115", BOX_BRELAN, 13},
        {"yams", "44444", BOX_YAMS, 80},
        {"yams", "11111", BOX_YAMS, 65},
        {"yams", "44445", BOX_YAMS, 0},
        {"yams", "21111", BOX_YAMS, 0},
        {"yams", "44411", BOX_FULL, 34},
        {"yams", "11445", BOX_FULL, 0},
        {"yams", "44441", BOX_CARRE, 46},
        {"yams", "44425", BOX_CARRE, 0},
        {"yams", "33333", BOX_CARRE, 42},
        {"yams", "33333", BOX_FULL, 0},
        {"yams-classic", "25355", BOX_BRELAN, 20},
        {"yams-classic", "62341", BOX_SMALL, 30},
        {"yams-classic", "32543", BOX_SMALL, 30},
        {"yams-classic", "23456", BOX_SMALL, 30},
        {"yams-classic", "12556", BOX_SMALL, 0},
        {"yams-classic", "23355", BOX_SMALL, 0},
        {"yams-classic", "13456", BOX_LARGE, 0},
        {"yams-classic", "26666", BOX_FULL, 0},
        {"yahtzee", "44444", BOX_FULL, 0},
        {"yams-classic", "25355", BOX_FIVES, 15},
        {"yams-classic", "25355", BOX_ONES, 0},
        {"yams-classic", "44441", BOX_CARRE, 17},
        {"yams-classic", "44411", BOX_FULL, 25},
        {"yams-classic", "54321", BOX_LARGE, 40},
        {"yams-classic", "11111", BOX_YAMS, 50},
        {"yams-classic", "13466", BOX_CHANCE, 20},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct hand hand = hand_from(rows[i].dice);
        enum sheet sheet = variant_of(unit_rules(rows[i].rules)).sheet;
        assert_int_equal(box_points(sheet, rows[i].box, &hand, false), rows[i].points);
    }
}

TEST(figures_come_up_as_often_as_combinatorics_says)
{
    static const int expected[BOXES] = {
        4651,
        4651,
        4651,
        4651,
        4651,
        4651,
        [BOX_BRELAN] = 1656,
        [BOX_CARRE] = 156,
        [BOX_FULL] = 300,
        [BOX_SMALL] = 1200,
        [BOX_LARGE] = 240,
        [BOX_YAMS] = 6,
        [BOX_CHANCE] = 7776,
    };
    int paying[BOXES] = {0};

    for (int n = 0; n < 7776; n++) {
        uint8_t dice[DICE];
        for (int i = 0, rest = n; i < DICE; i++, rest /= FACES)
            dice[i] = (uint8_t)(1 + rest % FACES);
        struct hand hand = hand_of(dice);
        for (int box = 0; box < BOXES; box++)
            paying[box] += box_points(SHEET_CLASSIC, box, &hand, false) > 0;
    }
    assert_memory_equal(paying, expected, sizeof paying);
}

TEST(boxes_answer_to_their_usual_names)
{
    static const char *const rows[][2] = {
        {"as", "ones"},
        {"deux", "twos"},
        {"trois", "threes"},
        {"quatre", "fours"},
        {"cinq", "fives"},
        {"six", "sixes"},
        {"three of a kind", "brelan"},
        {"four of a kind", "carre"},
        {"full house", "full"},
        {"petite suite", "small"},
        {"grande suite", "large"},
        {"yam's", "yams"},
        {"yahtzee", "yams"},
        {"chance", "chance"},
    };
    enum box box;

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        for (size_t spelling = 0; spelling < 2; spelling++) {
            assert_true(box_parse(rows[i][spelling], &box));
            assert_string_equal(box_name(box), rows[i][1]);
        }
    }
}

TEST(other_words_are_no_box)
{
    static const char *const words[] = {"", "-", "pair", "one|aces",
                                        "fullfullfullfullfullfullfull"};
    enum box box;

    for (size_t i = 0; i < COUNT_OF(words); i++)
        assert_false(box_parse(words[i], &box));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(faces_are_counted_as_in_the_exercise),
        cmocka_unit_test(boxes_pay_what_their_sheet_says),
        cmocka_unit_test(figures_come_up_as_often_as_combinatorics_says),
        cmocka_unit_test(boxes_answer_to_their_usual_names),
        cmocka_unit_test(other_words_are_no_box),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
