/* The house: its moves are legal, and its levels are apart. */
#include "chance.h"
#include "games/family.h"
#include "games/games.h"

static struct coach *coach;

static void play_out(struct game *game, struct rules rules, enum house_level level)
{
    uint8_t seed[SEED_BYTES];
    uint8_t whim[SEED_BYTES];

    for (size_t i = 0; i < SEED_BYTES; i++) {
        seed[i] = (uint8_t)chance_below(256);
        whim[i] = (uint8_t)chance_below(256);
    }
    assert_true(game_start(game, rules, seed, ""));
    while (!game_is_over(game))
        assert_int_equal(game_play(game, house_move(coach, level, &game->position, whim)), MOVE_OK);
    assert_int_not_equal(game->position.status, STATUS_RESIGNED);
}

/* The share of perfect play's skill that a level gives away. */
static double share_lost(const char *id, enum house_level level, int games)
{
    static struct trail trail;
    static struct review review;
    double lost = 0;

    for (int i = 0; i < games; i++) {
        struct game game;
        play_out(&game, unit_rules(id), level);
        game_trail(&game, &trail);
        coach_review(coach, &trail, &review);
        lost += review.loss / review.expected;
    }
    return lost / games;
}

TEST(the_levels_are_clearly_apart)
{
    static const char *const ids[] = {"yams", "yams-3dice", "mastermind"};

    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        double good = share_lost(ids[i], HOUSE_GOOD, 60);
        assert_true(share_lost(ids[i], HOUSE_PERFECT, 10) == 0);
        assert_true(good > 0.02);
        assert_true(share_lost(ids[i], HOUSE_EASY, 60) > good + 0.05);
    }
}

TEST(perfect_loses_nothing_where_the_coach_estimates)
{
    assert_true(share_lost("mastermind-5x8x12", HOUSE_PERFECT, 1) == 0);
}

TEST(casual_moves_are_legal_in_every_rule_set)
{
    struct game game;

    for (size_t index = 0; index < rules_count(); index += index < rules_named() ? 1 : 23)
        for (int left = index < rules_named() ? 200 : 1; left > 0; left--)
            if (table_styles(rules_at(index)) != 0)
                play_out(&game, rules_at(index), HOUSE_EASY);
}

static void only_rule_sets_with_marks_suggest_games(void **state)
{
    int suggesting = 0;

    (void)state;
    for (size_t i = 0; i < rules_count(); i++) {
        struct rules rules = rules_at(i);
        if (coach_games_to_trust(rules) > 0) {
            assert_true(coach_can_mark(rules) && !rules.endless);
            suggesting++;
        }
    }
    assert_int_equal(suggesting, 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_levels_are_clearly_apart),
        cmocka_unit_test(only_rule_sets_with_marks_suggest_games),
        cmocka_unit_test(perfect_loses_nothing_where_the_coach_estimates),
        cmocka_unit_test(casual_moves_are_legal_in_every_rule_set),
    };

    coach = coach_new();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    coach_free(coach);
    return failures;
}
