/* From a position to a search. The position is first relabeled so that its opening guess is the
 * lowest of its kind: all games then share a handful of openings, which the search remembers. */
#include "games/mastermind/code_solver.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"
#include "games/mastermind/code_search.h"

struct code_solver {
    struct code_search search;
    int colors;

    /* The position in hand, relabeled. */
    struct relabeling relabeling;
    struct symmetry symmetry;
    uint16_t codes[CODES_MAX];
    struct code_set set;
};

struct code_solver *code_solver_new(int pegs, int colors)
{
    struct code_solver *solver = xcalloc(1, sizeof *solver);

    solver->colors = colors;
    code_search_init(&solver->search, pegs, colors);
    return solver;
}

void code_solver_free(struct code_solver *solver)
{
    if (solver != NULL)
        code_search_release(&solver->search);
    free(solver);
}

/* From one of the player's codes to its number in the search. */
static int solver_number(const struct code_solver *solver, uint32_t code)
{
    int pegs = solver->search.pegs;
    uint8_t digits[SOLVED_PEGS], image[SOLVED_PEGS];
    int number = 0;

    mastermind_digits(code, pegs, digits);
    relabeling_apply(&solver->relabeling, pegs, digits, image);
    for (int i = 0; i < pegs; i++)
        number = number * solver->colors + image[i] - 1;
    return number;
}

/* And back. */
static uint32_t solver_code(const struct code_solver *solver, int number)
{
    const struct relabeling *relabeling = &solver->relabeling;
    uint8_t digits[SOLVED_PEGS];

    for (int i = 0; i < solver->search.pegs; i++) {
        const uint8_t *color =
            memchr(relabeling->color, solver->search.digits[number][i], sizeof relabeling->color);
        digits[relabeling->peg[i]] = (uint8_t)(color - relabeling->color);
    }
    return mastermind_code(digits, solver->search.pegs);
}

static void solver_narrow(struct code_solver *solver, int guess, struct marks marks)
{
    const struct code_search *search = &solver->search;
    const uint8_t *row = search->answers + (size_t)guess * (size_t)search->code_count;
    int answer = code_search_answer(search, marks);
    int count = 0;

    for (int i = 0; i < solver->set.count; i++)
        if (row[solver->codes[i]] == answer)
            solver->codes[count++] = solver->codes[i];
    /* A guess that told nothing breaks no symmetry. */
    if (count < solver->set.count)
        symmetry_fix(&solver->symmetry, search->digits[guess]);
    solver->set.count = count;
}

static void solver_load(struct code_solver *solver, const struct study *study, bool unlimited)
{
    const struct mastermind *board = mastermind_of(study->position);
    uint8_t opening[SOLVED_PEGS] = {1, 1, 1, 1};

    if (board->count > 0)
        mastermind_digits(board->guesses[0], solver->search.pegs, opening);
    symmetry_init(&solver->symmetry, solver->search.pegs, solver->colors);
    solver->relabeling = symmetry_lowering(&solver->symmetry, opening);
    solver->set = (struct code_set){solver->search.code_count, solver->codes,
                                    unlimited ? CODES_MAX : clues_tries_left(study)};
    for (int code = 0; code < solver->set.count; code++)
        solver->codes[code] = (uint16_t)code;
    for (int i = 0; i < board->count; i++)
        solver_narrow(solver, solver_number(solver, board->guesses[i]), board->marks[i]);
}

static double solver_value(const struct code_solver *solver, const struct study *study, int cost)
{
    return clues_tries_left(study) + 1 - (double)cost / solver->set.count;
}

static void solver_study_played(struct code_solver *solver, struct study *study)
{
    int pegs = solver->search.pegs;
    int guess = solver_number(solver, study->played->value);

    if (mastermind_of(study->position)->count == 0) {
        uint8_t digits[SOLVED_PEGS];
        mastermind_digits(study->played->value, pegs, digits);
        solver->relabeling = symmetry_lowering(&solver->symmetry, digits);
        guess = solver_number(solver, study->played->value);
    }
    study->played_value = solver_value(
        solver, study,
        code_search_try(&solver->search, solver->set, &solver->symmetry, guess, NO_LIMIT));
}

void code_solver_study(struct code_solver *solver, struct study *study, bool unlimited)
{
    struct candidate candidates[CODES_MAX];
    int limit = NO_LIMIT;

    solver_load(solver, study, unlimited);
    study->notes.figure[NOTE_CODES] = solver->set.count;
    int count = code_search_candidates(&solver->search, solver->set, &solver->symmetry, candidates);
    for (int i = 0; i < count && candidates[i].bound < limit; i++) {
        int guess = candidates[i].guess;
        int cost = code_search_try(&solver->search, solver->set, &solver->symmetry, guess, limit);
        if (cost >= limit)
            continue;
        study_offer(study, (struct move){MOVE_GUESS, solver_code(solver, guess)},
                    solver_value(solver, study, cost));
        /* Only what beats the last of the choices still matters. */
        if (study->count == study->wanted)
            limit = (int)lround((solver_value(solver, study, 0) - study->values[study->count - 1]) *
                                solver->set.count);
    }
    if (study->played != NULL)
        solver_study_played(solver, study);
}
