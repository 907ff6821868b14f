/* Mastermind's coach: the solver for each size of board, and the kinds of mistake. */
#include "games/mastermind/solver.h"

struct solvers {
    struct code_solver *exact[SOLVED_PEGS + 1][SOLVED_COLORS + 1];
    struct code_estimate *estimate;
};

static void *solvers_new(void)
{
    return xmemdup(&(struct solvers){.estimate = code_estimate_new()}, sizeof(struct solvers));
}

static void solvers_free(void *solver)
{
    struct solvers *solvers = solver;

    for (int pegs = 0; pegs <= SOLVED_PEGS; pegs++)
        for (int colors = 0; colors <= SOLVED_COLORS; colors++)
            code_solver_free(solvers->exact[pegs][colors]);
    code_estimate_free(solvers->estimate);
    free(solvers);
}

static struct code_solver *solvers_exact(struct solvers *solvers, struct sizes sizes)
{
    struct code_solver **solver = &solvers->exact[sizes.pegs][sizes.colors];

    if (*solver == NULL)
        *solver = code_solver_new(sizes.pegs, sizes.colors);
    return *solver;
}

static bool codes_are_exact(struct rules rules)
{
    return sizes_of(rules).pegs <= SOLVED_PEGS && sizes_of(rules).colors <= SOLVED_COLORS;
}

static bool codes_can_mark(struct rules rules)
{
    /* From there on, par is the same with and without the limit on tries, so that a mark does not
     * depend on which of the two its stored skills count. */
    enum { TRIES_MIN = 10 };

    return sizes_of(rules).tries >= TRIES_MIN;
}

static void codes_study(void *solver, struct study *study)
{
    struct solvers *solvers = solver;
    struct rules rules = study->position->rules;

    if (codes_are_exact(rules))
        code_solver_study(solvers_exact(solvers, sizes_of(rules)), study, false);
    else
        code_estimate_study(solvers->estimate, study);
    if (study->played != NULL)
        study->notes.figure[NOTE_CONTRADICTS] = clues_contradiction(study, study->played->value);
}

/* A study counts the codes before its move, and a review shows those that are left after it. */
static void codes_annotate(const struct trail *trail, struct review *review)
{
    int last = trail->count - 1;

    for (int i = 0; i < last; i++)
        review->steps[i].notes.figure[NOTE_CODES] = review->steps[i + 1].notes.figure[NOTE_CODES];
    if (trail->moves[last].kind == MOVE_GUESS)
        review->steps[last].notes.figure[NOTE_CODES] =
            code_estimate_count(&trail->positions[trail->count]);
}

static struct verdict codes_judge_unlimited(struct solvers *solvers, const struct trail *trail,
                                            int index)
{
    struct study study = study_of_move(&trail->positions[index], &trail->moves[index]);

    code_solver_study(solvers_exact(solvers, sizes_of(study.position->rules)), &study, true);
    return study_verdict(&study, trail->moves[index]);
}

static double codes_unlimited_skill(void *solver, const struct trail *trail)
{
    const struct position *end = &trail->positions[trail->count];
    struct verdict verdict = codes_judge_unlimited(solver, trail, 0);
    double expected = verdict.expected;
    double loss = verdict.loss;

    for (int i = 1; i < trail->count; i++) {
        /* A second repeat in a row loses as much as the first, to the last bit. */
        if (!clues_is_repeat(end, i) || !clues_is_repeat(end, i - 1))
            verdict = codes_judge_unlimited(solver, trail, i);
        loss += verdict.loss;
    }
    return study_skill(expected, loss);
}

enum { MISTAKE_WEAK_OPENING, MISTAKE_CONTRADICTION, MISTAKE_WEAK_GUESS };

static const char *const mistake_names[][2] = {
    [MISTAKE_WEAK_OPENING] = {"A weak first guess", "Un premier essai peu instructif"},
    [MISTAKE_CONTRADICTION] = {"A guess that an earlier answer ruled out",
                               "Un essai exclu par une réponse précédente"},
    [MISTAKE_WEAK_GUESS] = {"A possible guess that tells too little",
                            "Un essai possible mais peu instructif"},
};

static int codes_mistake(const struct position *position, const struct verdict *verdict)
{
    if (mastermind_of(position)->count == 0)
        return MISTAKE_WEAK_OPENING;
    return verdict->notes.figure[NOTE_CONTRADICTS] > 0 ? MISTAKE_CONTRADICTION : MISTAKE_WEAK_GUESS;
}

const struct family_coach mastermind_coach = {
    .solver_new = solvers_new,
    .solver_free = solvers_free,
    .study = codes_study,
    .is_exact = codes_are_exact,
    .can_mark = codes_can_mark,
    .annotate = codes_annotate,
    .unlimited_skill = codes_unlimited_skill,
    .mistake = codes_mistake,
    .mistake_names = mistake_names,
};
