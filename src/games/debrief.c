/* With their own deals, two players seldom meet the same position. So mistakes are counted by kind,
 * and each kind keeps its worst case as the example. */
#include "games/debrief.h"

#include <stdlib.h>

static enum mistake_kind mistake_kind(const struct mistake *mistake)
{
    const struct verdict *verdict = &mistake->verdict;

    if (verdict->played.kind == MOVE_SCORE)
        return verdict->best.kind == MOVE_SCORE ? MISTAKE_WRONG_BOX : MISTAKE_SCORED_EARLY;
    if (verdict->played.kind == MOVE_REROLL)
        return verdict->best.kind == MOVE_REROLL ? MISTAKE_WRONG_DICE : MISTAKE_THREW_AGAIN;
    if (mistake->position.mastermind.count == 0)
        return MISTAKE_WEAK_OPENING;
    return verdict->contradicts > 0 ? MISTAKE_CONTRADICTION : MISTAKE_WEAK_GUESS;
}

static void debrief_count(struct debrief *debrief, struct mistake mistake)
{
    struct habit *habit = &debrief->habits[mistake_kind(&mistake)];

    habit->kind = mistake_kind(&mistake);
    habit->count++;
    habit->loss += mistake.verdict.loss;
    if (mistake.verdict.loss > habit->worst.verdict.loss)
        habit->worst = mistake;
    for (int i = 0;
         i < DEBRIEF_COSTLIEST && mistake.verdict.loss != debrief->costliest[i].verdict.loss; i++) {
        if (mistake.verdict.loss > debrief->costliest[i].verdict.loss) {
            struct mistake displaced = debrief->costliest[i];
            debrief->costliest[i] = mistake;
            mistake = displaced;
        }
    }
}

void debrief_add(struct debrief *debrief, const struct trail *trail, const struct review *review)
{
    debrief->games++;
    for (int i = 0; i < review->count; i++) {
        /* Running out of time is stored as resigning, and is no decision. */
        if (review->steps[i].played.kind == MOVE_RESIGN)
            continue;
        debrief->moves++;
        if (review->steps[i].loss > 0)
            debrief_count(debrief, (struct mistake){trail->positions[i], review->steps[i]});
    }
}

static int habit_compare(const void *left, const void *right)
{
    const struct habit *a = left, *b = right;

    return a->count != b->count ? b->count - a->count : (int)a->kind - (int)b->kind;
}

void debrief_sort(struct debrief *debrief)
{
    qsort(debrief->habits, MISTAKE_KINDS, sizeof debrief->habits[0], habit_compare);
}
