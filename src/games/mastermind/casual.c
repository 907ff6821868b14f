/* Mastermind as a casual player has it: any code that fits the answers, one of which is often
 * forgotten. */
#include "games/mastermind/code_census.h"
#include "games/mastermind/scramble.h"
#include "games/mastermind/table.h"

enum { REMEMBERS_ONE_IN = 3 };

static void casual_forget(struct mastermind *board, int index)
{
    board->count--;
    board->guesses[index] = board->guesses[board->count];
    board->marks[index] = board->marks[board->count];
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

    /* The latest answer is never the one forgotten. */
    if (board->count > 1 && scramble_next(&whim) % REMEMBERS_ONE_IN != 0)
        casual_forget(mastermind_edit(&recalled),
                      (int)(scramble_next(&whim) % (board->count - 1U)));
    census_take(&census, &recalled);

    /* This ends: a sample holds the secret, or else more codes than a game has guesses. */
    size_t pick = scramble_next(&whim) % SAMPLE_MAX;
    do
        code = mastermind_code(census.sample[pick++ % (size_t)census.sampled],
                               sizes_of(position->rules).pegs);
    while (casual_has_tried(board, code));
    return (struct move){MOVE_GUESS, code};
}
