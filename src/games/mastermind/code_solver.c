/* From a position to a search. The position is relabeled so that each of its guesses is the lowest
 * of those that amount to the same. Games that differ only by the order of the pegs and the names
 * of the colors then share their sets, which the search remembers. */
#include "games/mastermind/solver.h"

struct code_solver {
    struct code_search search;
    struct symmetry whole; /* before any guess */
    int colors;
};

/* A position, relabeled. */
struct view {
    struct relabeling relabeling;
    struct symmetry symmetry;
    struct code_set set;
    uint16_t codes[CODES_MAX];
};

struct code_solver *code_solver_new(int pegs, int colors)
{
    struct code_solver *solver = xcalloc(1, sizeof *solver);

    solver->colors = colors;
    symmetry_init(&solver->whole, pegs, colors);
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
static int solver_number(const struct code_solver *solver, const struct relabeling *relabeling,
                         uint32_t code)
{
    int pegs = solver->whole.pegs;
    uint8_t digits[SOLVED_PEGS], image[SOLVED_PEGS];
    int number = 0;

    mastermind_digits(code, pegs, digits);
    relabeling_apply(relabeling, pegs, digits, image);
    for (int i = 0; i < pegs; i++)
        number = number * solver->colors + image[i] - 1;
    return number;
}

/* And back. */
static uint32_t solver_code(const struct code_solver *solver, const struct relabeling *relabeling,
                            int number)
{
    uint8_t digits[SOLVED_PEGS];

    for (int i = 0; i < solver->whole.pegs; i++) {
        const uint8_t *color = memchr(relabeling->color, solver->search.table.digits[number][i],
                                      sizeof relabeling->color);
        digits[relabeling->peg[i]] = (uint8_t)(color - relabeling->color);
    }
    return mastermind_code(digits, solver->whole.pegs);
}

/* Another relabeling that gives the same view, and the lowest number to `code`. */
static struct relabeling view_lowering(const struct code_solver *solver, const struct view *view,
                                       uint32_t code)
{
    struct relabeling relabeling = view->relabeling;
    struct relabeling lowering = symmetry_lowering(
        &view->symmetry, solver->search.table.digits[solver_number(solver, &relabeling, code)]);

    relabeling_chain(&relabeling, solver->whole.pegs, &lowering);
    return relabeling;
}

static void view_narrow(const struct code_solver *solver, struct view *view, uint32_t code,
                        struct marks marks)
{
    const struct code_table *table = &solver->search.table;
    int guess = solver_number(solver, &view->relabeling, code);
    const uint8_t *row = code_table_row(table, guess);
    int answer = code_table_answer(table, marks);
    int count = 0;

    for (int i = 0; i < view->set.count; i++) {
        view->codes[count] = view->codes[i];
        count += row[view->codes[i]] == answer;
    }
    /* A guess that told nothing breaks no symmetry. */
    if (count < view->set.count)
        symmetry_fix(&view->symmetry, table->digits[guess]);
    view->set.count = count;
}

/* Only the first `lowered` guesses are made the lowest of their kind. */
static void view_load(const struct code_solver *solver, struct view *view,
                      const struct mastermind *board, int tries, int lowered)
{
    view->symmetry = solver->whole;
    view->relabeling = symmetry_lowering(&solver->whole, solver->search.table.digits[0]);
    view->set = (struct code_set){solver->search.table.count, view->codes, tries};
    for (int code = 0; code < view->set.count; code++)
        view->codes[code] = (uint16_t)code;
    for (int i = 0; i < board->count; i++) {
        if (i < lowered)
            view->relabeling = view_lowering(solver, view, board->guesses[i]);
        view_narrow(solver, view, board->guesses[i], board->marks[i]);
    }
}

static int view_try(struct code_solver *solver, const struct view *view, uint32_t code, int limit)
{
    struct relabeling relabeling = view_lowering(solver, view, code);

    return code_search_try(&solver->search, view->set, &view->symmetry,
                           solver_number(solver, &relabeling, code), limit);
}

static double view_value(const struct view *view, const struct study *study, int cost)
{
    return clues_tries_left(study) + 1 - (double)cost / view->set.count;
}

/* Offers the best guesses, of which none costs less than `least`. Ties go by `listed`. */
static void solver_compare(struct code_solver *solver, const struct view *view,
                           const struct view *listed, struct study *study, int least)
{
    struct candidate candidates[CODES_MAX];
    int limit = study->wanted == 1 ? least + 1 : NO_LIMIT;
    int count =
        code_search_candidates(&solver->search, listed->set, &listed->symmetry, limit, candidates);
    for (int i = 0; i < count && candidates[i].bound < limit && least < limit; i++) {
        uint32_t code = solver_code(solver, &listed->relabeling, candidates[i].guess);
        int cost = view_try(solver, view, code, limit);
        if (cost >= limit)
            continue;
        study_offer(study, (struct move){MOVE_GUESS, code}, view_value(view, study, cost));
        /* Only what beats the last of the choices still matters. */
        if (study->count == study->wanted)
            limit = (int)lround((view_value(view, study, 0) - study->values[study->count - 1]) *
                                view->set.count);
    }
}

/* Equal guesses are ordered in a view that lowers the opening alone. */
static void solver_choose(struct code_solver *solver, const struct view *view, struct study *study,
                          int least)
{
    struct view listed;

    view_load(solver, &listed, mastermind_of(study->position), view->set.tries, 1);
    int known = study->wanted == 1 ? code_search_choice(&solver->search, listed.set) : -1;
    if (known >= 0) {
        study_offer(study,
                    (struct move){MOVE_GUESS, solver_code(solver, &listed.relabeling, known)},
                    view_value(view, study, least));
        return;
    }
    solver_compare(solver, view, &listed, study, least);
    code_search_keep_choice(&solver->search, listed.set,
                            solver_number(solver, &listed.relabeling, study->moves[0].value));
}

void code_solver_study(struct code_solver *solver, struct study *study, bool unlimited)
{
    struct view view;

    view_load(solver, &view, mastermind_of(study->position),
              unlimited ? CODES_MAX : clues_tries_left(study), TRIES_MAX);
    study->notes.figure[NOTE_CODES] = view.set.count;
    int least = code_search_cost(&solver->search, view.set, &view.symmetry);
    if (study->played != NULL) {
        int cost = view_try(solver, &view, study->played->value, NO_LIMIT);
        study->played_value = view_value(&view, study, cost);
        if (cost == least && study->wanted == 1) {
            study_offer(study, *study->played, study->played_value);
            return;
        }
    }
    solver_choose(solver, &view, study, least);
}
