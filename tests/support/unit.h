/* What the unit tests share: cmocka, and games driven by their stored words. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/base.h"
#include "games/family.h"
#include "games/mastermind/mastermind.h"
#include "games/yams/yams.h"

#ifndef assert_int_in_range /* before cmocka 2 */
#define assert_int_in_range assert_in_range
#endif

#define TEST(name) static void name(void **state __attribute__((unused)))

static inline struct rules unit_rules(const char *id)
{
    struct rules rules;

    assert_true(rules_parse(id, &rules));
    return rules;
}

/* A game on a fixed seed, after `moves`. */
static inline struct game unit_game(const char *id, const char *deal, const char *moves)
{
    static const uint8_t seed[SEED_BYTES] = {1, 2, 3};
    struct game game;

    assert_true(game_start(&game, unit_rules(id), seed, deal));
    assert_true(game_read_moves(&game, moves));
    return game;
}

static inline void unit_play(struct game *game, const char *moves)
{
    assert_true(game_read_moves(game, moves));
}

/* Checks that the move is refused for that reason, and that it leaves no trace. */
static inline void unit_refuse(struct game *game, const char *word, int error)
{
    struct game before;
    struct move move;

    memcpy(&before, game, sizeof before);
    assert_true(game_parse_word(game, word, &move));
    assert_int_equal(game_play(game, move), error);
    assert_memory_equal(game, &before, sizeof before);
}

/* Checks values such as dice against their digits, such as "25355". */
static inline void unit_assert_digits(const uint8_t *values, const char *digits)
{
    for (size_t i = 0; digits[i] != '\0'; i++)
        assert_int_equal(values[i], digits[i] - '0');
}
