/* Keeping the best few moves. */
#include "coach/study.h"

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

double study_score_after(const struct study *study, double further)
{
    return study->position->rules.tries + 1 - study->position->mastermind.count - further;
}
