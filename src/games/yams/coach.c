/* The coach of Yam's: a table for each rule set, and the kinds of mistake. */
#include "games/yams/yams.h"

struct tables {
    struct dice_solver *by_rules[RULES_MAX];
};

static void *tables_new(void)
{
    return xcalloc(1, sizeof(struct tables));
}

static void tables_free(void *solver)
{
    struct tables *tables = solver;

    for (size_t i = 0; i < RULES_MAX; i++)
        dice_solver_free(tables->by_rules[i]);
    free(tables);
}

static struct dice_solver *tables_get(struct tables *tables, struct rules rules)
{
    if (tables->by_rules[rules.index] == NULL)
        tables->by_rules[rules.index] = dice_solver_new(rules);
    return tables->by_rules[rules.index];
}

static void dice_study(void *solver, struct study *study)
{
    dice_solver_study(tables_get(solver, study->position->rules), study);
}

static double dice_par(void *solver, struct rules rules)
{
    return dice_solver_par(tables_get(solver, rules));
}

enum { MISTAKE_SCORED_EARLY, MISTAKE_THREW_AGAIN, MISTAKE_WRONG_DICE, MISTAKE_WRONG_BOX };

static const char *const mistake_names[][2] = {
    [MISTAKE_SCORED_EARLY] = {"Scoring too early", "Marquer trop tôt"},
    [MISTAKE_THREW_AGAIN] = {"Throwing again a hand that should be scored",
                             "Relancer au lieu de marquer"},
    [MISTAKE_WRONG_DICE] = {"Keeping the wrong dice", "Garder les mauvais dés"},
    [MISTAKE_WRONG_BOX] = {"Choosing the wrong box", "Choisir la mauvaise case"},
};

static int dice_mistake(const struct position *position, const struct verdict *verdict)
{
    if (verdict->played.kind == MOVE_SCORE)
        return verdict->best.kind == MOVE_SCORE ? MISTAKE_WRONG_BOX : MISTAKE_SCORED_EARLY;
    return verdict->best.kind == MOVE_REROLL ? MISTAKE_WRONG_DICE : MISTAKE_THREW_AGAIN;
}

const struct family_coach yams_coach = {
    .solver_new = tables_new,
    .solver_free = tables_free,
    .study = dice_study,
    .par = dice_par,
    .mistake = dice_mistake,
    .mistake_names = mistake_names,
};
