/* Mastermind as a casual player has it: any code that fits the answers, one or two of which are
 * often forgotten. */
#include "games/mastermind/solver.h"

enum { SLIPS_MAX = 2, REMEMBERS_ONE_IN = 4 };

/* Drops any answer but the latest. */
static void casual_forget_older(struct mastermind *board, uint64_t whim)
{
    board->count--;
    for (size_t i = whim % board->count; i < board->count; i++) {
        board->guesses[i] = board->guesses[i + 1];
        board->marks[i] = board->marks[i + 1];
    }
}

static bool casual_has_tried(const struct mastermind *board, uint32_t code)
{
    for (int i = 0; i < board->count; i++)
        if (board->guesses[i] == code)
            return true;
    return false;
}

struct move mastermind_casual_move(const struct position *position, uint64_t whim)
{
    const struct mastermind *board = mastermind_of(position);
    struct position recalled = *position;
    struct census census;
    uint32_t code;

    for (int slip = 0; slip < SLIPS_MAX && slip < board->count - 1; slip++)
        if (scramble_next(&whim) % REMEMBERS_ONE_IN != 0)
            casual_forget_older(mastermind_edit(&recalled), scramble_next(&whim));
    census_take(&census, &recalled);

    /* This ends: a sample holds the secret, or else more codes than a game has guesses. */
    size_t pick = scramble_next(&whim) % SAMPLE_MAX;
    do
        code = mastermind_code(census.sample[pick++ % (size_t)census.sampled],
                               sizes_of(position->rules).pegs);
    while (casual_has_tried(board, code));
    return (struct move){MOVE_GUESS, code};
}
