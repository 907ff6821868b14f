/* With their own deals, two players seldom meet the same position. So mistakes are counted by kind,
 * and each kind keeps its worst case as the example. */
#include "games/family.h"

static int mistake_kind(const struct mistake *mistake)
{
    const struct family_coach *hooks = family_of(mistake->position.rules)->coach;

    return hooks->mistake != NULL ? hooks->mistake(&mistake->position, &mistake->verdict) : 0;
}

const char *habit_name(const struct habit *habit, enum lang lang)
{
    const struct family_coach *hooks = family_of(habit->worst.position.rules)->coach;

    if (hooks->mistake_names == NULL)
        return IN_LANG(lang, "A move that was not the best", "Un coup qui n'était pas le meilleur");
    return hooks->mistake_names[habit->kind][lang];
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
        /* A game given up, or cut short, teaches nothing about its moves. */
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

    return a->count != b->count ? b->count - a->count : a->kind - b->kind;
}

void debrief_sort(struct debrief *debrief)
{
    qsort(debrief->habits, MISTAKE_KINDS, sizeof debrief->habits[0], habit_compare);
}
