/* From the solvers' values to hints and reviews. */
#include "games/coach.h"

#include <math.h>
#include <stdlib.h>

#include "base/alloc.h"
#include "games/mastermind/code_estimate.h"
#include "games/mastermind/code_solver.h"
#include "games/yams/dice_solver.h"

/* The Yam's tables are in single precision: moves that are closer than this are equal. */
#define NOISE 1e-4

struct coach {
    struct dice_solver *dice[RULES_NAMED];
    struct code_solver *codes[SOLVED_PEGS + 1][SOLVED_COLORS + 1];
    struct code_estimate *estimate;
};

struct coach *coach_new(void)
{
    return xmemdup(&(struct coach){.estimate = code_estimate_new()}, sizeof(struct coach));
}

void coach_free(struct coach *coach)
{
    for (size_t i = 0; i < COUNT_OF(coach->dice); i++)
        dice_solver_free(coach->dice[i]);
    for (int pegs = 0; pegs <= SOLVED_PEGS; pegs++)
        for (int colors = 0; colors <= SOLVED_COLORS; colors++)
            code_solver_free(coach->codes[pegs][colors]);
    code_estimate_free(coach->estimate);
    free(coach);
}

bool coach_is_exact(struct rules rules)
{
    return rules.family == FAMILY_YAMS ||
           (rules.pegs <= SOLVED_PEGS && rules.colors <= SOLVED_COLORS);
}

bool coach_can_mark(struct rules rules)
{
    /* From there on, par is the same with and without the limit on tries, so that a mark does not
     * depend on which of the two its stored skills count. */
    enum { TRIES_MIN = 10 };

    return coach_is_exact(rules) && (rules.family != FAMILY_MASTERMIND || rules.tries >= TRIES_MIN);
}

static struct dice_solver *coach_dice(struct coach *coach, struct rules rules)
{
    if (coach->dice[rules.index] == NULL)
        coach->dice[rules.index] = dice_solver_new(rules);
    return coach->dice[rules.index];
}

static struct code_solver *coach_codes(struct coach *coach, struct rules rules)
{
    struct code_solver **solver = &coach->codes[rules.pegs][rules.colors];

    if (*solver == NULL)
        *solver = code_solver_new(rules.pegs, rules.colors);
    return *solver;
}

static void coach_study(struct coach *coach, struct study *study)
{
    struct rules rules = study->position->rules;

    if (rules.family == FAMILY_YAMS)
        dice_solver_study(coach_dice(coach, rules), study);
    else if (coach_is_exact(rules))
        code_solver_study(coach_codes(coach, rules), study);
    else
        code_estimate_study(coach->estimate, study);
}

double coach_par(struct coach *coach, struct rules rules)
{
    struct study study = {&(struct position){.rules = rules}, .wanted = 1};

    if (rules.family == FAMILY_YAMS)
        return dice_solver_par(coach_dice(coach, rules));
    coach_study(coach, &study);
    return study.values[0];
}

static double coach_loss(double best, double value)
{
    return best - value < NOISE ? 0 : best - value;
}

void coach_advise(struct coach *coach, const struct position *position, struct advice *advice)
{
    struct study study = {position, .wanted = ADVICE_CHOICES};

    coach_study(coach, &study);
    *advice =
        (struct advice){coach_is_exact(position->rules), study.values[0], study.codes, study.count};
    for (int i = 0; i < study.count; i++)
        advice->choices[i] =
            (struct choice){study.moves[i], coach_loss(study.values[0], study.values[i])};
}

/* `codes` is left as it was before the move. */
static struct verdict coach_judge(struct coach *coach, const struct position *position,
                                  struct move played, bool unlimited)
{
    bool resigned = played.kind == MOVE_RESIGN;
    struct study study = {position, .wanted = 1, .played = resigned ? NULL : &played,
                          .unlimited = unlimited};

    coach_study(coach, &study);
    double loss = coach_loss(study.values[0], resigned ? position->score : study.played_value);
    return (struct verdict){
        .played = played,
        .best = loss > 0 || resigned ? study.moves[0] : played,
        .expected = study.values[0],
        .loss = loss,
        .codes = study.codes,
        .contradicts = played.kind == MOVE_GUESS ? study_contradiction(&study, played.value) : 0,
    };
}

/* Rounded, so that equal play ties. */
static double coach_skill(double expected, double loss)
{
    return round(fmax(expected - loss, 0) * 10000) / 10000;
}

void coach_review(struct coach *coach, const struct trail *trail, struct review *review)
{
    const struct position *end = &trail->positions[trail->count];

    *review = (struct review){coach_is_exact(end->rules), coach_par(coach, end->rules),
                              .count = trail->count};
    /* Backwards: what Mastermind's search learns with few tries left serves it with more. */
    for (int i = trail->count - 1; i >= 0; i--)
        review->steps[i] = coach_judge(coach, &trail->positions[i], trail->moves[i], false);
    for (int i = 0; i < trail->count; i++) {
        review->loss += review->steps[i].loss;
        if (i > 0)
            review->steps[i - 1].codes = review->steps[i].codes;
    }
    if (trail->moves[trail->count - 1].kind == MOVE_GUESS)
        review->steps[trail->count - 1].codes = code_estimate_count(end);
    review->skill = coach_skill(review->expected, review->loss);
    review->luck = end->score - review->skill;
}

double coach_unlimited_skill(struct coach *coach, const struct trail *trail)
{
    const struct position *end = &trail->positions[trail->count];
    struct verdict verdict = coach_judge(coach, &trail->positions[0], trail->moves[0], true);
    double expected = verdict.expected;
    double loss = verdict.loss;

    for (int i = 1; i < trail->count; i++) {
        /* A second repeat in a row loses as much as the first, to the last bit. */
        if (!study_is_repeat(end, i) || !study_is_repeat(end, i - 1))
            verdict = coach_judge(coach, &trail->positions[i], trail->moves[i], true);
        loss += verdict.loss;
    }
    return coach_skill(expected, loss);
}
