/* Keeping the best few moves, and reading the position for the solvers. */
#include "games/study.h"

void study_offer(struct study *study, struct move move, double value)
{
    int place = study->count;

    for (; place > 0 && value > study->values[place - 1]; place--) {
        if (place < study->wanted) {
            study->moves[place] = study->moves[place - 1];
            study->values[place] = study->values[place - 1];
        }
    }
    if (place == study->wanted)
        return;
    study->moves[place] = move;
    study->values[place] = value;
    study->count += study->count < study->wanted;
}

int study_tries_left(const struct study *study)
{
    return study->position->rules.tries - study->position->mastermind.count;
}

int study_contradiction(const struct study *study, uint32_t code)
{
    const struct mastermind *board = &study->position->mastermind;

    for (int i = 0; i < board->count; i++) {
        struct marks marks =
            mastermind_answer(code, board->guesses[i], study->position->rules.pegs);
        if (marks.exact != board->marks[i].exact || marks.misplaced != board->marks[i].misplaced)
            return i + 1;
    }
    return 0;
}

bool study_is_repeat(const struct position *position, int index)
{
    const struct mastermind *board = &position->mastermind;

    for (int i = 0; i < index && index < board->count; i++)
        if (board->guesses[i] == board->guesses[index])
            return true;
    return false;
}
