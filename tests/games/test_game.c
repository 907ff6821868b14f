/* What all games share: rule ids, deals, draws and stored moves. */
#include "unit.h"

TEST(every_rule_set_reads_back_from_its_id)
{
    for (size_t i = 0; i < RULES_COUNT; i++) {
        struct rules rules = rules_at(i);
        bool standard = rules.pegs == 4 && rules.colors == 6 && rules.tries == 10;
        assert_int_equal(unit_rules(RULES_ID(rules)).index, standard ? 0 : i);
    }
}

TEST(an_id_gives_pegs_colors_and_tries)
{
    struct rules rules = unit_rules("mastermind-5x8x12");

    assert_int_equal(rules.pegs, 5);
    assert_int_equal(rules.colors, 8);
    assert_int_equal(rules.tries, 12);
    assert_string_equal(RULES_ID(unit_rules("mastermind-4x6x10")), "mastermind");
}

TEST(other_ids_are_unknown)
{
    static const char *const ids[] = {
        "",
        "chess",
        "yams-",
        "mastermind-",
        "mastermind-4x6",
        "mastermind-1x6x10",
        "mastermind-9x6x10",
        "mastermind-4x1x10",
        "mastermind-4x10x10",
        "mastermind-4x6x0",
        "mastermind-4x6x21",
        "mastermind-4x6x10x",
        "mastermind-+4x6x10",
        "mastermind-4294967300x6x10",
    };
    struct rules rules;

    for (size_t i = 0; i < COUNT_OF(ids); i++)
        assert_false(rules_parse(ids[i], &rules));
}

TEST(a_deal_must_suit_its_game)
{
    static const uint8_t seed[SEED_BYTES];
    char deal[302] = {0};
    struct game game;

    assert_false(game_start(&game, unit_rules("mastermind"), seed, "12345"));
    assert_false(game_start(&game, unit_rules("mastermind-4x3x10"), seed, "4"));
    assert_false(game_start(&game, unit_rules("yams"), seed, "0"));
    assert_false(game_start(&game, unit_rules("yams"), seed, "7"));
    memset(deal, '6', 300);
    assert_true(game_start(&game, unit_rules("yams"), seed, deal));
    deal[300] = '6';
    assert_false(game_start(&game, unit_rules("yams"), seed, deal));
}

TEST(the_seed_takes_over_where_the_deal_ends)
{
    struct game plain = unit_game("yams", "", "");
    struct game dealt = unit_game("yams", "6,6", "");

    unit_assert_digits(dealt.position.yams.dice, "66");
    assert_memory_equal(dealt.position.yams.dice + 2, plain.position.yams.dice + 2, 3);
}

TEST(a_draw_depends_on_its_place_and_not_on_earlier_moves)
{
    struct game patient = unit_game("yams", "", "r12345 r2 r34 brelan r15");
    struct game hasty = unit_game("yams", "", "full r15");

    assert_memory_equal(patient.position.yams.dice, hasty.position.yams.dice, DICE);
}

TEST(stored_moves_give_the_same_game)
{
    static const char moves[] = "r13 full r12345 r5 chance resign ";
    struct game played = unit_game("yahtzee", "123", moves);
    struct game again;
    struct buf stored = {0};

    game_write_moves(&played, &stored);
    assert_string_equal(buf_string(&stored), moves);
    game_rewind(&again, &played);
    unit_play(&again, buf_string(&stored));
    assert_memory_equal(&again, &played, sizeof again);
    buf_free(&stored);
}

TEST(damaged_moves_are_refused)
{
    static const char *const lists[] = {"full full", "r6",          "r11",
                                        "r",         "resign full", "fullfullfullfullfullfullfull"};

    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        struct game game = unit_game("yams", "", "");
        assert_false(game_read_moves(&game, lists[i]));
    }
}

TEST(moves_are_spelt_as_commands)
{
    static const char *const rows[][2] = {{"1234", "guess 1234"},
                                          {"r13", "reroll 1 3"},
                                          {"full", "score full"},
                                          {"resign", "resign"}};
    struct move move;

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_true(move_parse_word(rows[i][0], &move));
        assert_string_equal(MOVE_COMMAND(move), rows[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_rule_set_reads_back_from_its_id),
        cmocka_unit_test(an_id_gives_pegs_colors_and_tries),
        cmocka_unit_test(other_ids_are_unknown),
        cmocka_unit_test(a_deal_must_suit_its_game),
        cmocka_unit_test(the_seed_takes_over_where_the_deal_ends),
        cmocka_unit_test(a_draw_depends_on_its_place_and_not_on_earlier_moves),
        cmocka_unit_test(stored_moves_give_the_same_game),
        cmocka_unit_test(damaged_moves_are_refused),
        cmocka_unit_test(moves_are_spelt_as_commands),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
