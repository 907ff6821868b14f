/* Keeping the best few moves, and weighing a move against them. */
#include "games/games.h"

/* A solver's tables may be in single precision. */
#define NOISE 1e-4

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

struct study study_of_move(const struct position *position, const struct move *played)
{
    return (struct study){position, .wanted = 1,
                          .played = played->kind == MOVE_RESIGN ? NULL : played};
}

struct verdict study_verdict(const struct study *study, struct move played)
{
    bool resigned = played.kind == MOVE_RESIGN;
    double loss =
        study_loss(study->values[0], resigned ? study->position->score : study->played_value);

    return (struct verdict){
        .played = played,
        .best = loss > 0 || resigned ? study->moves[0] : played,
        .expected = study->values[0],
        .loss = loss,
        .notes = study->notes,
    };
}

double study_loss(double best, double value)
{
    return best - value < NOISE ? 0 : best - value;
}

double study_skill(double expected, double loss)
{
    return round(fmax(expected - loss, 0) * 10000) / 10000;
}

double study_mark(int64_t skill, int64_t games, double par)
{
    return round(100 * FULL_MARK * ((double)skill / SKILL_UNITS) / ((double)games * par)) / 100;
}
