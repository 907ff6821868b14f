/* Mastermind at a table: a round is a guess. */
#include "games/mastermind/mastermind.h"

static int guesses_limit(struct rules rules)
{
    return sizes_of(rules).tries;
}

static int guesses_made(const struct position *position)
{
    return mastermind_of(position)->count;
}

static uint32_t guesses_one_color(int color, int pegs)
{
    uint8_t digits[PEGS_MAX];

    memset(digits, color, sizeof digits);
    return mastermind_code(digits, pegs);
}

/* The last guess again, which tells nothing new. A first guess has one color, which is drawn so
 * that nobody can tell when it has stepped past the secret. */
static struct move guesses_plain_move(const struct game *game)
{
    const struct mastermind *board = mastermind_of(&game->position);
    struct sizes sizes = sizes_of(game->position.rules);
    struct deck deck = {0};
    uint8_t color;

    if (board->count > 0)
        return (struct move){MOVE_GUESS, board->guesses[board->count - 1]};
    memcpy(deck.seed, game->deck.seed, SEED_BYTES);
    deck_draw(&deck, 1, 0, 1, sizes.colors, &color);
    uint32_t code = guesses_one_color(color, sizes.pegs);
    if (code == mastermind_secret(game->position.rules, &game->deck))
        code = guesses_one_color(color % sizes.colors + 1, sizes.pegs);
    return (struct move){MOVE_GUESS, code};
}

static const struct problem *guesses_read_deal(struct rules rules, const char *text,
                                               char deal[TABLE_DEAL_SIZE])
{
    uint32_t code = mastermind_parse(rules, text);

    snprintf(deal, TABLE_DEAL_SIZE, "%u", code);
    return code == 0 ? &problem_bad_guess : NULL;
}

static void guesses_veil(struct position *position, enum sight sight, int closed)
{
    struct mastermind *board = mastermind_edit(position);

    if (sight == SIGHT_RIVAL)
        memset(board->guesses, 0, sizeof board->guesses);
}

const struct family_table mastermind_table = {
    .styles = 1U << TABLE_RACE | 1U << TABLE_SWAP,
    .round_limit = guesses_limit,
    .rounds = guesses_made,
    .plain_move = guesses_plain_move,
    .read_deal = guesses_read_deal,
    .veil = guesses_veil,
    .board = mastermind_table_board,
    .prompt = mastermind_table_prompt,
    .tell = mastermind_table_tell,
    .casual_move = mastermind_casual_move,
};
