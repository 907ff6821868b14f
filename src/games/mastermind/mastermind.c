/* The rules of Mastermind. */
#include "games/mastermind/mastermind.h"

#include <string.h>

#include "games/game.h"

uint32_t mastermind_code(const uint8_t *digits, int pegs)
{
    uint32_t code = 0;

    for (int i = 0; i < pegs; i++)
        code = 10 * code + digits[i];
    return code;
}

void mastermind_digits(uint32_t code, int pegs, uint8_t *digits)
{
    for (int i = pegs - 1; i >= 0; i--, code /= 10)
        digits[i] = (uint8_t)(code % 10);
}

uint32_t mastermind_parse(struct rules rules, const char *text)
{
    uint8_t digits[PEGS_MAX];

    if (move_read_digits(text, rules.colors, digits, PEGS_MAX) != rules.pegs)
        return 0;
    return mastermind_code(digits, rules.pegs);
}

struct marks mastermind_compare(const uint8_t *secret, const uint8_t *guess, int pegs)
{
    uint8_t unused[COLORS_MAX + 1] = {0};
    int exact = 0;
    int common = 0;

    for (int i = 0; i < pegs; i++) {
        unused[secret[i]]++;
        exact += secret[i] == guess[i];
    }
    for (int i = 0; i < pegs; i++) {
        int found = unused[guess[i]] > 0;
        unused[guess[i]] -= found;
        common += found;
    }
    return (struct marks){(uint8_t)exact, (uint8_t)(common - exact)};
}

struct marks mastermind_answer(uint32_t secret, uint32_t guess, int pegs)
{
    uint8_t secret_digits[PEGS_MAX];
    uint8_t guess_digits[PEGS_MAX];

    mastermind_digits(secret, pegs, secret_digits);
    mastermind_digits(guess, pegs, guess_digits);
    return mastermind_compare(secret_digits, guess_digits, pegs);
}

uint32_t mastermind_secret(struct rules rules, const struct deck *deck)
{
    struct deck fresh = *deck;
    uint8_t digits[PEGS_MAX] = {0};

    deck_draw(&fresh, 0, 0, (1U << rules.pegs) - 1, rules.colors, digits);
    return mastermind_code(digits, rules.pegs);
}

static bool mastermind_is_code(struct rules rules, uint32_t code)
{
    for (int i = 0; i < rules.pegs; i++, code /= 10)
        if (code % 10 < 1 || code % 10 > rules.colors)
            return false;
    return code == 0;
}

static enum move_error mastermind_play(struct position *position, struct deck *deck,
                                       struct move move)
{
    struct mastermind *board = &position->mastermind;
    struct rules rules = position->rules;

    if (move.kind != MOVE_GUESS)
        return MOVE_NO_GAME;
    if (!mastermind_is_code(rules, move.value))
        return MOVE_BAD_GUESS;

    struct marks marks = mastermind_answer(mastermind_secret(rules, deck), move.value, rules.pegs);
    board->guesses[board->count] = move.value;
    board->marks[board->count++] = marks;
    if (marks.exact == rules.pegs) {
        position->status = STATUS_WON;
        position->score = rules.tries + 1 - board->count;
    } else if (board->count == rules.tries) {
        position->status = STATUS_LOST;
    }
    return MOVE_OK;
}

static struct game_bounds mastermind_bounds(struct rules rules)
{
    return (struct game_bounds){.score = rules.tries, .deal = rules.pegs, .digit = rules.colors};
}

const struct game_hooks mastermind_hooks = {
    .name = "mastermind",
    .move_bytes = 4,
    .bounds = mastermind_bounds,
    .play = mastermind_play,
};
