/* Reading a position for the solvers. */
#include "games/mastermind/mastermind.h"

int clues_tries_left(const struct study *study)
{
    return sizes_of(study->position->rules).tries - mastermind_of(study->position)->count;
}

int clues_contradiction(const struct study *study, uint32_t code)
{
    const struct mastermind *board = mastermind_of(study->position);

    for (int i = 0; i < board->count; i++) {
        struct marks marks =
            mastermind_answer(code, board->guesses[i], sizes_of(study->position->rules).pegs);
        if (marks.exact != board->marks[i].exact || marks.misplaced != board->marks[i].misplaced)
            return i + 1;
    }
    return 0;
}

bool clues_is_repeat(const struct position *position, int index)
{
    const struct mastermind *board = mastermind_of(position);

    for (int i = 0; i < index && index < board->count; i++)
        if (board->guesses[i] == board->guesses[index])
            return true;
    return false;
}
