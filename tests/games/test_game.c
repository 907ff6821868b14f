/* What all games share: rule ids, deals, draws and stored moves. */
#include "unit.h"

TEST(every_rule_set_reads_back_from_its_id)
{
    for (size_t i = 0; i < rules_count(); i++) {
        struct rules rules = rules_at(i);
        bool standard = family_of(rules) == &mastermind_family && sizes_of(rules).pegs == 4 &&
                        sizes_of(rules).colors == 6 && sizes_of(rules).tries == 10;
        assert_int_equal(unit_rules(RULES_ID(rules)).index, standard ? 0 : i);
    }
}

TEST(an_id_gives_pegs_colors_and_tries)
{
    struct rules rules = unit_rules("mastermind-5x8x12");

    assert_int_equal(sizes_of(rules).pegs, 5);
    assert_int_equal(sizes_of(rules).colors, 8);
    assert_int_equal(sizes_of(rules).tries, 12);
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

    unit_assert_digits(yams_of(&dealt.position)->dice, "66");
    assert_memory_equal(yams_of(&dealt.position)->dice + 2, yams_of(&plain.position)->dice + 2, 3);
}

TEST(a_draw_depends_on_its_place_and_not_on_earlier_moves)
{
    struct game patient = unit_game("yams", "", "r12345 r2 r34 brelan r15");
    struct game hasty = unit_game("yams", "", "full r15");

    assert_memory_equal(yams_of(&patient.position)->dice, yams_of(&hasty.position)->dice, DICE);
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
    static const char *const rows[][3] = {{"1234", "guess 1234", "mastermind"},
                                          {"r13", "reroll 1 3", "yams"},
                                          {"full", "score full", "yams"},
                                          {"resign", "resign", "yams"}};
    struct move move;

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct game game = unit_game(rows[i][2], "", "");
        assert_true(game_parse_word(&game, rows[i][0], &move));
        assert_string_equal(MOVE_COMMAND(game.position.rules, move), rows[i][1]);
    }
}

TEST(a_command_is_played_only_as_it_is_spelt)
{
    static const char *const commands[] = {
        "",       "score", "score fullhouse", "reroll 13",  "reroll 3 1",
        "keep 1", "full",  "timeout",         "guess 1234", "score \"full"};

    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        struct game game = unit_game("yams", "12345", "");
        assert_false(game_play_command(&game, commands[i]));
    }
}

TEST(a_game_cut_short_is_resigned_and_remembers_by_whom)
{
    static const char *const words[] = {
        [CUT_BY_NOBODY] = "resign ", [CUT_BY_CLOCK] = "timeout ", [CUT_BY_ADMIN] = "stopped "};

    for (size_t i = 0; i < rules_named(); i++) {
        for (unsigned cut = 0; cut < COUNT_OF(words); cut++) {
            struct game game = unit_game(RULES_ID(rules_at(i)), "", words[cut]);
            struct buf stored = {0};
            assert_int_equal(game.position.status, STATUS_RESIGNED);
            assert_int_equal(game.position.cut, cut);
            assert_string_equal(MOVE_COMMAND(rules_at(i), game_last_move(&game)), "resign");
            game_write_moves(&game, &stored);
            assert_string_equal(buf_string(&stored), words[cut]);
            buf_free(&stored);
        }
    }
}

static void assert_screen_says(const struct game *game, enum occasion occasion, const char *words)
{
    struct page page = {.lang = LANG_EN};

    family_of(game->position.rules)->screens->game(&page, game, occasion);
    assert_non_null(strstr(buf_string(&page.text), words));
    assert_null(strstr(page.text.data, "resign"));
    buf_free(&page.text);
}

TEST(no_screen_of_a_game_cut_short_blames_its_player)
{
    for (size_t i = 0; i < rules_named(); i++) {
        struct game late = unit_game(RULES_ID(rules_at(i)), "", "timeout");
        struct game stopped = unit_game(RULES_ID(rules_at(i)), "", "stopped");
        for (enum occasion occasion = GAME_MOVED; occasion <= GAME_REPLAYED; occasion++) {
            assert_screen_says(&late, occasion, "ran out");
            assert_screen_says(&stopped, occasion, "admin");
        }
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
        cmocka_unit_test(a_command_is_played_only_as_it_is_spelt),
        cmocka_unit_test(a_game_cut_short_is_resigned_and_remembers_by_whom),
        cmocka_unit_test(no_screen_of_a_game_cut_short_blames_its_player),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
