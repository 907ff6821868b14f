/* What a coach remembers of other games changes none of its answers. */
#include <math.h>

#include "breakers.h"
#include "coaching.h"

static void digest_add(uint64_t *digest, double figure)
{
    *digest ^= (uint64_t)llround(figure * 1e7);
    *digest = scramble_next(digest);
}

/* Adds the game's review, and the hint at each of its moves. */
static void digest_game(uint64_t *digest, struct coach *asked, const struct trail *trail)
{
    struct review review;
    struct advice advice;

    coach_review(asked, trail, &review);
    for (int i = 0; i < trail->count; i++) {
        digest_add(digest, review.steps[i].best.value);
        digest_add(digest, review.steps[i].expected);
        digest_add(digest, review.steps[i].loss);
        coach_advise(asked, &trail->positions[i], &advice);
        for (int j = 0; j < advice.count; j++) {
            digest_add(digest, advice.choices[j].move.value);
            digest_add(digest, advice.choices[j].loss);
        }
    }
    digest_add(digest, review.skill);
    digest_add(digest, coach_unlimited_skill(asked, trail));
}

static uint64_t digest_games(const char *id, int games, bool shared)
{
    uint64_t digest = 0;
    struct trail trail;

    for (int i = 0; i < games; i++) {
        struct coach *asked = shared ? coach : coach_new();
        breaker_play(&trail, i % BREAKERS, unit_rules(id), i / 2, (uint64_t)i);
        digest_game(&digest, asked, &trail);
        if (!shared)
            coach_free(asked);
    }
    return digest;
}

/* Stored skills and exports must go on agreeing with the coach. These digests are from a search
 * that shared the opening alone, and tried guesses in another order. */
TEST(hints_and_reviews_are_those_of_another_search)
{
    assert_int_equal(digest_games("mastermind", 40, true), 0x7ffd61d0409b72bb);
    assert_int_equal(digest_games("mastermind-4x5x4", 40, true), 0xeffcba69b13de993);
    assert_int_equal(digest_games("mastermind-3x6x5", 40, true), 0x3117e59956d12224);
}

TEST(one_coach_for_all_games_answers_as_a_new_coach_for_each)
{
    static const char *const ids[] = {"mastermind-4x4x20", "mastermind-4x4x3", "mastermind-4x3x2",
                                      "mastermind-3x5x10", "mastermind-3x5x4", "mastermind-2x6x4"};

    for (size_t i = 0; i < COUNT_OF(ids); i++)
        assert_int_equal(digest_games(ids[i], 16, true), digest_games(ids[i], 16, false));
    assert_int_equal(digest_games("mastermind", 3, true), digest_games("mastermind", 3, false));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hints_and_reviews_are_those_of_another_search),
        cmocka_unit_test(one_coach_for_all_games_answers_as_a_new_coach_for_each),
    };

    return cmocka_run_group_tests(tests, coaching_start, coaching_stop);
}
