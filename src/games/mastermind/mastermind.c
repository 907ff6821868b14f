/* The rules of Mastermind. */
#include "games/mastermind/mastermind.h"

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
    struct sizes sizes = sizes_of(rules);
    uint8_t digits[PEGS_MAX];

    if (move_read_digits(text, sizes.colors, digits, PEGS_MAX) != sizes.pegs)
        return 0;
    return mastermind_code(digits, sizes.pegs);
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
    struct sizes sizes = sizes_of(rules);
    struct deck fresh = *deck;
    uint8_t digits[PEGS_MAX] = {0};

    deck_draw(&fresh, 0, 0, (1U << sizes.pegs) - 1, sizes.colors, digits);
    return mastermind_code(digits, sizes.pegs);
}

static bool mastermind_is_code(struct rules rules, uint32_t code)
{
    for (int i = 0; i < sizes_of(rules).pegs; i++, code /= 10)
        if (code % 10 < 1 || code % 10 > sizes_of(rules).colors)
            return false;
    return code == 0;
}

static int mastermind_play(struct position *position, struct deck *deck, struct move move)
{
    struct mastermind *board = mastermind_edit(position);
    struct rules rules = position->rules;
    struct sizes sizes = sizes_of(rules);

    if (move.kind != MOVE_GUESS)
        return MOVE_NO_GAME;
    if (!mastermind_is_code(rules, move.value))
        return MOVE_BAD_GUESS;

    struct marks marks = mastermind_answer(mastermind_secret(rules, deck), move.value, sizes.pegs);
    board->guesses[board->count] = move.value;
    board->marks[board->count++] = marks;
    if (marks.exact == sizes.pegs) {
        position->status = STATUS_WON;
        position->score = sizes.tries + 1 - board->count;
    } else if (board->count == sizes.tries) {
        position->status = STATUS_LOST;
    }
    return MOVE_OK;
}

static struct game_bounds mastermind_bounds(struct rules rules)
{
    struct sizes sizes = sizes_of(rules);

    return (struct game_bounds){.score = sizes.tries, .deal = sizes.pegs, .digit = sizes.colors};
}

static const char *mastermind_command(struct move move, char space[MOVE_TEXT_SIZE])
{
    snprintf(space, MOVE_TEXT_SIZE, "guess %u", (unsigned)move.value);
    return space;
}

static const char *mastermind_word(struct move move, char space[MOVE_TEXT_SIZE])
{
    snprintf(space, MOVE_TEXT_SIZE, "%u", (unsigned)move.value);
    return space;
}

static bool mastermind_parse_word(const char *word, struct move *move)
{
    uint8_t digits[PEGS_MAX];
    int count = move_read_digits(word, COLORS_MAX, digits, PEGS_MAX);

    *move = (struct move){MOVE_GUESS, mastermind_code(digits, count)};
    return count > 0;
}

static const struct rule_set sets[] = {
    {"mastermind", &(const struct sizes){.pegs = 4, .colors = 6, .tries = 10},
     "find my secret code in 10 guesses", "trouvez ma combinaison secrète en 10 coups"},
};

static const struct family_rules mastermind_rules = {
    .sets = sets,
    .set_count = COUNT_OF(sets),
    .settings_size = sizeof(struct sizes),
    .move_bytes = 4,
    .bounds = mastermind_bounds,
    .play = mastermind_play,
    .command = mastermind_command,
    .word = mastermind_word,
    .parse_word = mastermind_parse_word,
};

const struct family mastermind_family = {
    .name = "mastermind",
    .winnable = true,
    .rules = &mastermind_rules,
    .words = &mastermind_words,
    .screens = &mastermind_screens,
    .manual = &mastermind_manual,
    .coach = &mastermind_coach,
    .lessons = &mastermind_lessons,
    .table = &mastermind_table,
    .exercise = &mastermind_exercise,
    .custom = &mastermind_custom,
};
