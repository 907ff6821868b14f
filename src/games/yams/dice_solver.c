/* Dynamic programming, backwards from the full sheet. The table holds, for each card, the points
 * still to come at the start of a turn. Within a turn, values pass between keeps one die at a time:
 * down to smaller keeps by averaging over a die, and up to whole hands by choosing what to hold.
 *
 * Cards that differ only in their upper subtotal share all of that work, so each subtotal is one
 * lane of a vector. */
#include "games/yams/yams.h"

#define INLINE static inline __attribute__((always_inline))

enum {
    LANES = 8,
    UPPER_POINTS_MAX = DICE * FACES,
    /* Subtotals past the target are all worth the same. A row repeats that value far enough for
     * any box's points to be added to a lane's index. */
    SUBTOTALS = UPPER_TARGET + 1,
    ROW = SUBTOTALS + UPPER_POINTS_MAX,
    CARDS = 2 << BOXES,
    OUTCOMES_MAX = UINT8_MAX,
};

/* Aligned as a float, so that one can start anywhere in a row. */
typedef float lanes
    __attribute__((vector_size(LANES * sizeof(float)), aligned(sizeof(float)), may_alias));

/* Putting so many points in one box. Both rows are indexed by the subtotal before it. */
struct outcome {
    const float *future, *upper_bonus;
    float points;
    enum box box;
};

struct dice_solver {
    lanes values[KEEPS];
    lanes outcome_values[OUTCOMES_MAX];
    struct rules rules;
    struct keeps keeps;
    uint8_t points[HANDS][2][BOXES];                    /* without and with the joker */
    float upper_bonus[UPPER_POINTS_MAX + 1][SUBTOTALS]; /* by the points added to the subtotal */
    float *rows[CARDS];                                 /* NULL for a card that cannot occur */
    double endless_turn; /* the mean of a turn, where boxes never fill */

    /* For the card in hand. Hands share outcomes, of which there are ten times fewer than there
     * are options. A hand's options end where the next hand's start. */
    size_t listed; /* its card_index */
    struct outcome outcomes[OUTCOMES_MAX];
    int outcome_count;
    uint8_t options[HANDS * BOXES]; /* indexes into `outcomes` */
    int first_option[HANDS + 1];
    int valued_subtotal, valued_throws; /* what `values` is for; no throws if nothing yet */
};

static size_t card_index(struct rules rules, struct card card)
{
    return (size_t)card.filled << 1 | (variant_of(rules).joker && card.yams_paid);
}

static void solver_add_outcome(struct dice_solver *solver, struct card card, enum box box,
                               int points, int bonus)
{
    assert(solver->outcome_count < OUTCOMES_MAX);
    card.upper = 0;
    yams_fill(solver->rules, &card, box, points);
    solver->outcomes[solver->outcome_count++] =
        (struct outcome){solver->rows[card_index(solver->rules, card)] + card.upper,
                         solver->upper_bonus[card.upper], (float)(points + bonus), box};
}

static void solver_list_outcomes(struct dice_solver *solver, struct card card)
{
    /* From 1; by joker, box and points. On one card, every joker earns the same bonus. */
    uint8_t numbers[2][BOXES][UINT8_MAX + 1] = {{{0}}};
    /* Only five dice alike can be a joker; all other hands are offered the same boxes. */
    struct offer usual = yams_offer(solver->rules, card, &(struct hand){0});
    int count = 0;

    solver->listed = card_index(solver->rules, card);
    solver->outcome_count = solver->valued_throws = 0;
    for (int hand = 0; hand < HANDS; hand++) {
        const struct hand *dice = &solver->keeps.hands[hand];
        struct offer offer = dice->alike < DICE ? usual : yams_offer(solver->rules, card, dice);
        for (unsigned boxes = offer.boxes; boxes != 0; boxes &= boxes - 1) {
            enum box box = __builtin_ctz(boxes);
            int points = solver->points[hand][offer.joker][box];
            uint8_t *number = &numbers[offer.joker][box][points];
            if (*number == 0) {
                solver_add_outcome(solver, card, box, points, offer.bonus);
                *number = (uint8_t)solver->outcome_count;
            }
            solver->options[count++] = *number - 1;
        }
        solver->first_option[hand + 1] = count;
    }
}

#define LANE(i) MAX(a[i], b[i])

/* C has no operator for this, but compilers make it one instruction. A loop over the lanes is
 * several times slower in a build that is not fully optimised. */
INLINE void lanes_raise(lanes *best, const lanes *other)
{
    lanes a = *best, b = *other;

    *best = (lanes){LANE(0), LANE(1), LANE(2), LANE(3), LANE(4), LANE(5), LANE(6), LANE(7)};
}

/* Each hand gets the value of its best box. */
INLINE void solver_score(struct dice_solver *solver, int subtotal)
{
    for (int i = 0; i < solver->outcome_count; i++) {
        const struct outcome *outcome = &solver->outcomes[i];
        solver->outcome_values[i] = *(const lanes *)(outcome->future + subtotal) +
                                    *(const lanes *)(outcome->upper_bonus + subtotal) +
                                    outcome->points;
    }
    for (int hand = 0; hand < HANDS; hand++) {
        lanes best = {0};
        for (int i = solver->first_option[hand]; i < solver->first_option[hand + 1]; i++)
            lanes_raise(&best, &solver->outcome_values[solver->options[i]]);
        solver->values[FIRST_HAND + hand] = best;
    }
}

/* Each smaller keep gets the mean value of throwing the other dice. */
INLINE void solver_throw(struct dice_solver *solver)
{
    lanes *values = solver->values;

    for (int keep = FIRST_HAND - 1; keep >= 0; keep--) {
        const uint16_t *plus = solver->keeps.plus[keep];
        /* A true division: the rounding of 1/6 would add up over a game. */
        values[keep] = ((values[plus[0]] + values[plus[1]]) + (values[plus[2]] + values[plus[3]]) +
                        (values[plus[4]] + values[plus[5]])) /
                       (float)FACES;
    }
}

/* Each hand gets the value of the best keep within it that the rules allow. */
INLINE void solver_choose(struct dice_solver *solver)
{
    int fewest = DICE - variant_of(solver->rules).reroll_dice;

    for (int keep = solver->keeps.first[fewest + 1]; keep < KEEPS; keep++) {
        lanes best = solver->values[keep];
#pragma GCC unroll 5
        for (int die = 0; die < DICE; die++)
            lanes_raise(&best, &solver->values[solver->keeps.minus[keep][die]]);
        solver->values[keep] = best;
    }
}

/* Values each keep when its other dice are about to be thrown, with `rerolls` left after that, for
 * the subtotals from `subtotal` on. A review goes backwards through a turn, so each of its moves
 * only adds a throw to the work done for the one after. */
INNER_LOOP static void solver_turn(struct dice_solver *solver, int subtotal, int rerolls)
{
    if (subtotal != solver->valued_subtotal || solver->valued_throws > rerolls + 1)
        solver->valued_throws = 0;
    solver->valued_subtotal = subtotal;
    for (; solver->valued_throws <= rerolls; solver->valued_throws++) {
        if (solver->valued_throws == 0)
            solver_score(solver, subtotal);
        else
            solver_choose(solver);
        solver_throw(solver);
    }
}

static int card_highest_subtotal(struct card card)
{
    int highest = 0;

    for (enum box box = BOX_ONES; box <= BOX_SIXES; box++)
        if (card.filled & 1U << box)
            highest += DICE * (int)(box - BOX_ONES + 1);
    return MIN(highest, UPPER_TARGET);
}

static void solver_fill_row(struct dice_solver *solver, struct card card)
{
    float *row = solver->rows[card_index(solver->rules, card)] = xcalloc(ROW, sizeof *row);

    if (card.filled == box_set(variant_of(solver->rules).sheet))
        return;
    solver_list_outcomes(solver, card);
    for (int subtotal = 0; subtotal <= card_highest_subtotal(card); subtotal += LANES) {
        solver_turn(solver, subtotal, variant_of(solver->rules).rerolls);
        *(lanes *)(row + subtotal) = solver->values[0];
    }
    for (int subtotal = SUBTOTALS; subtotal < ROW; subtotal++)
        row[subtotal] = row[UPPER_TARGET];
}

/* Asks the rules, once, what they pay. */
static void solver_learn_rules(struct dice_solver *solver)
{
    struct rules rules = solver->rules;

    for (int hand = 0; hand < HANDS; hand++)
        for (int joker = 0; joker < 2; joker++)
            for (enum box box = BOX_ONES; box <= BOX_CHANCE; box++)
                solver->points[hand][joker][box] = (uint8_t)box_points(
                    variant_of(rules).sheet, box, &solver->keeps.hands[hand], joker);
    for (int points = 0; points <= UPPER_POINTS_MAX; points++)
        for (int subtotal = 0; subtotal < SUBTOTALS; subtotal++)
            solver->upper_bonus[points][subtotal] = (float)yams_fill(
                rules, &(struct card){.upper = (uint8_t)subtotal}, BOX_SIXES, points);
}

struct dice_solver *dice_solver_new(struct rules rules)
{
    /* On a cache line, which no vector of `values` then straddles. */
    struct dice_solver *solver = xchecked(aligned_alloc(64, roundup(sizeof *solver, 64)));
    unsigned sheet = box_set(variant_of(rules).sheet);

    memset(solver, 0, sizeof *solver);
    solver->rules = rules;
    keeps_init(&solver->keeps);
    solver_learn_rules(solver);
    if (rules.endless) {
        /* Turns do not affect each other: the one card leads to itself, with nothing to come. */
        solver_fill_row(solver, (struct card){0});
        solver->endless_turn = solver->rows[0][0];
        solver->rows[0][0] = 0;
        solver->valued_throws = 0;
        return solver;
    }
    /* Filling a box gives a greater set, so the greatest come first. */
    for (int filled = (int)sheet; filled >= 0; filled--) {
        if (filled & ~sheet)
            continue;
        solver_fill_row(solver, (struct card){.filled = (uint16_t)filled});
        if (variant_of(rules).joker && filled & 1U << BOX_YAMS)
            solver_fill_row(solver, (struct card){.filled = (uint16_t)filled, .yams_paid = true});
    }
    return solver;
}

void dice_solver_free(struct dice_solver *solver)
{
    for (size_t i = 0; solver != NULL && i < CARDS; i++)
        free(solver->rows[i]);
    free(solver);
}

double dice_solver_par(const struct dice_solver *solver)
{
    return solver->rows[0][0] + variant_of(solver->rules).turns * solver->endless_turn;
}

static void solver_offer(struct study *study, struct move move, double value, bool distinct)
{
    if (distinct)
        study_offer(study, move, value);
    if (study->played != NULL && study->played->kind == move.kind &&
        study->played->value == move.value)
        study->played_value = value;
}

static void solver_study_rerolls(struct dice_solver *solver, struct study *study, int subtotal,
                                 double base)
{
    const struct yams *yams = yams_of(study->position);
    bool seen[KEEPS] = {false};

    solver_turn(solver, subtotal - subtotal % LANES, yams->rerolls - 1);
    for (unsigned thrown = 1; thrown <= ALL_DICE; thrown++) {
        if (__builtin_popcount(thrown) > variant_of(solver->rules).reroll_dice)
            continue;
        int keep = keeps_find(&solver->keeps, yams->dice, thrown);
        solver_offer(study, (struct move){MOVE_REROLL, thrown},
                     base + solver->values[keep][subtotal % LANES], !seen[keep]);
        seen[keep] = true;
    }
}

void dice_solver_study(struct dice_solver *solver, struct study *study)
{
    const struct yams *yams = yams_of(study->position);
    int hand = keeps_find(&solver->keeps, yams->dice, 0) - FIRST_HAND;
    int subtotal = MIN(yams->card.upper, UPPER_TARGET);
    double base = study->position->score +
                  (variant_of(solver->rules).turns - yams->turn) * solver->endless_turn;

    /* The moves of a turn share their card. */
    if (solver->listed != card_index(solver->rules, yams->card))
        solver_list_outcomes(solver, yams->card);
    for (int i = solver->first_option[hand]; i < solver->first_option[hand + 1]; i++) {
        const struct outcome *outcome = &solver->outcomes[solver->options[i]];
        /* Summed as solver_score does, so that a box ties with a re-roll that gains nothing. */
        float value = outcome->future[subtotal] + outcome->upper_bonus[subtotal] + outcome->points;
        solver_offer(study, (struct move){MOVE_SCORE, outcome->box}, base + value, true);
    }
    if (yams->rerolls > 0)
        solver_study_rerolls(solver, study, subtotal, base);
}
