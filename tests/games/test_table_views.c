/* What a viewer gets of a game at a table, and the screens that the players share. */
#include "chance.h"
#include "games/family.h"
#include "games/games.h"

enum { GAMES = 60 };

static const char *const some_rules[] = {
    "yams",       "yams-3dice",       "yams-classic",      "yahtzee",
    "mastermind", "mastermind-2x2x3", "mastermind-5x8x12", "mastermind-8x9x20",
};

static struct reader reader;
static struct page page;
static struct buf out;

static void begin(struct prefs prefs)
{
    reader.prefs = prefs;
    page = (struct page){.reader = &reader, .lang = prefs.lang, .color = prefs.color};
    buf_free(&out);
}

static const char *finish(void)
{
    page_finish(&page, &out, "\n");
    return buf_string(&out);
}

static int count_lines(const char *text)
{
    int lines = 0;

    for (; *text != '\0'; text++)
        lines += *text == '\n';
    return lines;
}

static const char *json_of(const struct game *game, enum sight sight, int closed)
{
    const struct family_screens *screens = family_of(game->position.rules)->screens;
    struct game space;
    const struct game *seen = table_see(game, sight, closed, &space);

    buf_free(&out);
    JSON_INT(&out, "score", seen->position.score);
    screens->json(&out, &seen->position);
    if (game_is_over(seen) && screens->reveal != NULL)
        screens->reveal(&out, seen);
    table_turn_json(&out, seen);
    return buf_string(&out);
}

static void assert_has(const char *text, const char *part)
{
    if (strstr(text, part) == NULL)
        fail_msg("no %s in %s", part, text);
}

TEST(each_family_has_its_styles)
{
    assert_int_equal(table_styles(unit_rules("yahtzee")), 1 << TABLE_TURNS | 1 << TABLE_RACE);
    assert_int_equal(table_styles(unit_rules("mastermind")), 1 << TABLE_RACE | 1 << TABLE_SWAP);
    assert_int_equal(table_styles(unit_rules("yams-free")), 0);
    assert_int_equal(table_default_style(unit_rules("yams")), TABLE_TURNS);
    assert_int_equal(table_default_style(unit_rules("mastermind")), TABLE_RACE);
}

TEST(the_clock_takes_the_box_that_pays_most)
{
    struct game game = unit_game("yams", "44411", "");

    assert_int_equal(table_plain_move(&game).value, BOX_FULL);
}

TEST(plain_moves_complete_a_round_each_and_never_win)
{
    for (size_t i = 0; i < GAMES * COUNT_OF(some_rules); i++) {
        struct game game;
        int rounds = 0;
        chance_start(&game, unit_rules(some_rules[i % COUNT_OF(some_rules)]));
        while (!game_is_over(&game)) {
            assert_int_equal(game_play(&game, table_plain_move(&game)), MOVE_OK);
            assert_int_equal(table_rounds(&game.position), ++rounds);
        }
        assert_int_equal(rounds, table_round_limit(game.position.rules));
        assert_int_not_equal(game.position.status, STATUS_WON);
    }
}

TEST(a_chosen_code_is_a_whole_deal)
{
    struct rules rules = unit_rules("mastermind");
    char deal[TABLE_DEAL_SIZE];

    assert_null(table_read_deal(rules, "1 1 6-1", deal));
    assert_string_equal(deal, "1161");
    assert_non_null(table_read_deal(rules, "116", deal));
    assert_non_null(table_read_deal(rules, "1167", deal));
}

TEST(a_rival_sees_answers_and_no_code)
{
    struct game game = unit_game("mastermind", "1161", "1216 1161");

    assert_has(json_of(&game, SIGHT_RIVAL, 1),
               "[{\"code\":null,\"exact\":1,\"misplaced\":2},{\"code\":null,\"exact\":4");
    assert_null(strstr(buf_string(&out), "secret"));
    assert_has(json_of(&game, SIGHT_OWN, 1), "\"secret\":\"1161\"");
}

TEST(resigning_does_not_show_the_secret)
{
    struct game game = unit_game("mastermind", "1161", "1216 resign");

    assert_has(json_of(&game, SIGHT_OWN, 1), "\"code\":\"1216\"");
    assert_null(strstr(buf_string(&out), "secret"));
    assert_has(json_of(&game, SIGHT_ALL, 1), "\"secret\":\"1161\"");
}

TEST(dice_wait_for_their_round)
{
    struct game game = unit_game("yams", "25351,5,44411", "r5 brelan");

    assert_has(json_of(&game, SIGHT_OWN, 0),
               "\"dice\":null,\"rerolls\":0,\"sheet\":{\"brelan\":25},\"open\":{}");
    assert_has(json_of(&game, SIGHT_OWN, 1), "\"dice\":[4,4,4,1,1]");
    assert_string_equal(json_of(&game, SIGHT_RIVAL, 0),
                        "\"score\":0,\"turn\":1,\"dice\":null,\"rerolls\":0,\"sheet\":{},"
                        "\"open\":{},\"bonus\":0,\"last_turn\":[],");
    assert_has(json_of(&game, SIGHT_RIVAL, 1),
               "\"last_turn\":[{\"dice\":[2,5,3,5,1],\"move\":\"reroll 5\"},"
               "{\"dice\":[2,5,3,5,5],\"move\":\"score brelan\"}]");
    unit_play(&game, "resign");
    assert_has(json_of(&game, SIGHT_OWN, 0), "\"dice\":null");
}

/* To the last byte, but for a resignation and for the news that the round is played. */
static void assert_round_shows_nothing(struct game *game)
{
    int closed = table_rounds(&game->position);
    struct game before, now;

    table_see(game, SIGHT_RIVAL, closed, &before);
    while (!game_is_over(game) && table_rounds(&game->position) == closed) {
        chance_play(game);
        table_see(game, SIGHT_RIVAL, closed, &now);
        if (game->position.status == STATUS_RESIGNED)
            now.position.status = STATUS_PLAYING;
        assert_int_equal(now.position.waiting, table_rounds(&game->position) > closed);
        now.position.waiting = false;
        assert_memory_equal(&now, &before, sizeof now);
    }
}

TEST(an_open_round_of_dice_changes_nothing_for_a_rival)
{
    for (int i = 0; i < GAMES * 4; i++) {
        struct game game;
        chance_start(&game, unit_rules(some_rules[i % 4]));
        while (!game_is_over(&game))
            assert_round_shows_nothing(&game);
    }
}

TEST(a_veiled_game_has_no_deck)
{
    struct game game = unit_game("mastermind", "1161", "1216");
    struct game seen;

    for (enum sight sight = SIGHT_OWN; sight <= SIGHT_RIVAL; sight++)
        assert_memory_equal(&table_see(&game, sight, 0, &seen)->deck, &(struct deck){0},
                            sizeof seen.deck);
    assert_int_equal(seen.move_count, 0);
}

static void assert_board_fits(const struct game *games, int count, enum sight rivals)
{
    static const char *const names[TABLE_SEATS_MAX] = {
        "WWWWWWWWWWWWWWWWWWWW[bot]",
        "李李李李李李李李李李李李李李李李李李李李",
        "Zoé",
        "Marie-Ève de la Tour",
        "ŒŒŒŒŒŒŒŒŒŒŒŒŒŒŒŒŒŒŒŒ",
        "B",
    };
    struct prefs prefs = {(uint8_t)chance_below(2), chance_below(2), chance_below(2)};
    struct table_column columns[TABLE_SEATS_MAX];
    struct game spaces[TABLE_SEATS_MAX];
    int you = (int)chance_below(count + 1);

    for (int i = 0; i < count; i++)
        columns[i] = (struct table_column){names[i],
                                           table_see(&games[i], i == you ? SIGHT_OWN : rivals,
                                                     table_rounds(&games[i].position), &spaces[i]),
                                           i == you, !game_is_over(&games[i])};
    begin(prefs);
    table_board(&page, columns, count);
    int lines = count_lines(buf_string(&page.text));
    assert_int_in_range(count_lines(finish()), lines,
                        lines + 1); /* a sentence may wrap, and no row */
    assert_int_in_range(count_lines(buf_string(&out)), 2, TABLE_BOARD_LINES);
    begin(prefs);
    table_tell(&page, names[count - 1], columns[count - 1].seen, true);
    assert_int_in_range(count_lines(finish()), 0, 2);
    begin(prefs);
    if (you < count && columns[you].to_move)
        table_prompt(&page, columns[you].seen);
    assert_int_in_range(count_lines(finish()), 0, 2);
}

TEST(shared_screens_fit_a_terminal)
{
    for (size_t i = 0; i < (TABLE_SEATS_MAX - 1) * COUNT_OF(some_rules); i++) {
        int count = 2 + (int)(i / COUNT_OF(some_rules));
        struct game games[TABLE_SEATS_MAX];
        for (int seat = 0; seat < count; seat++)
            chance_start(&games[seat], unit_rules(some_rules[i % COUNT_OF(some_rules)]));
        for (int move = 0; move < 40; move++) {
            assert_board_fits(games, count, move % 2 ? SIGHT_RIVAL : SIGHT_ALL);
            for (int seat = 0; seat < count; seat++)
                if (!game_is_over(&games[seat]))
                    chance_play(&games[seat]);
        }
    }
}

TEST(a_rivals_turn_is_one_sentence)
{
    struct game game = unit_game("yams", "25351,5", "r5");

    begin((struct prefs){0});
    table_tell(&page, "Bob", &game, false);
    unit_play(&game, "brelan");
    table_tell(&page, "Bob", &game, true);
    assert_string_equal(finish(),
                        "Bob has 2 5 3 5 1, keeps 2 5 3 5, and gets 2 5 3 5 5.\n"
                        "Bob has 2 5 3 5 1, then 2 5 3 5 5, and scores 25 in brelan. Total: 25.\n");
}

TEST(the_costliest_decision_is_not_the_resignation)
{
    static struct trail trail;
    static struct review review;
    struct game game = unit_game("yams", "66666,44411", "brelan full resign");
    struct coach *coach = coach_new();

    game_trail(&game, &trail);
    coach_review(coach, &trail, &review);
    struct mistake worst = table_costliest(&trail, &review, 0);
    begin((struct prefs){0});
    table_mistake_json(&out, &reader, &worst);
    assert_has(buf_string(&out), "\"played\":\"score brelan\",\"best\":\"score yams\"");
    assert_has(buf_string(&out), "put 28 in brelan");
    assert_true(table_costliest(&trail, &review, 1U << 1).verdict.loss < worst.verdict.loss);
    assert_true(table_costliest(&trail, &review, 1U << 1 | 1U << 2).verdict.loss == 0);
    coach_free(coach);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_family_has_its_styles),
        cmocka_unit_test(the_clock_takes_the_box_that_pays_most),
        cmocka_unit_test(plain_moves_complete_a_round_each_and_never_win),
        cmocka_unit_test(a_chosen_code_is_a_whole_deal),
        cmocka_unit_test(a_rival_sees_answers_and_no_code),
        cmocka_unit_test(resigning_does_not_show_the_secret),
        cmocka_unit_test(dice_wait_for_their_round),
        cmocka_unit_test(an_open_round_of_dice_changes_nothing_for_a_rival),
        cmocka_unit_test(a_veiled_game_has_no_deck),
        cmocka_unit_test(shared_screens_fit_a_terminal),
        cmocka_unit_test(a_rivals_turn_is_one_sentence),
        cmocka_unit_test(the_costliest_decision_is_not_the_resignation),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
