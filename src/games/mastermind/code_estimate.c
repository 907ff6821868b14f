/* Some hundreds of guesses are each played against a sample of the possible codes. The best leaves
 * the smallest parts, a part being worth the guesses that it should take at the present pace, or
 * what the tries left can still make of it. */
#include "games/mastermind/solver.h"

enum { POSSIBLE_GUESSES = 256, GUESSES = 384, MARKS = PEGS_MAX + 1 };

struct trial {
    uint8_t digits[PEGS_MAX];
    uint16_t sizes[MARKS * MARKS]; /* of the sample's parts, by answer, a win apart */
};

struct code_estimate {
    struct position clues; /* that all the rest is about: a position without its repeated guesses */
    struct census census;
    int pegs;
    int count;
    struct trial trials[GUESSES];
    double pace; /* information from one good guess, in nats */
};

struct code_estimate *code_estimate_new(void)
{
    return xcalloc(1, sizeof(struct code_estimate));
}

void code_estimate_free(struct code_estimate *estimate)
{
    free(estimate);
}

/* Returns the information that the guess brings. */
static double estimate_try(const struct code_estimate *estimate, struct trial *trial)
{
    const struct census *census = &estimate->census;
    double information = 0;

    memset(trial->sizes, 0, sizeof trial->sizes);
    for (int i = 0; i < census->sampled; i++) {
        struct marks marks = mastermind_compare(census->sample[i], trial->digits, estimate->pegs);
        trial->sizes[marks.exact * MARKS + marks.misplaced]++;
    }
    for (size_t i = 0; i < COUNT_OF(trial->sizes); i++) {
        double share = (double)trial->sizes[i] / census->sampled;
        information -= share > 0 ? share * log(share) : 0;
    }
    trial->sizes[(size_t)estimate->pegs * MARKS] = 0;
    return information;
}

/* The mean score with so many codes and tries left. It is no less than by trying them in turn. */
static double estimate_part(const struct code_estimate *estimate, double codes, int tries)
{
    double guesses = fmax(2 - 1 / codes, 1 + log(codes) / estimate->pace);
    double tried = fmin(codes, tries);

    return fmax(tries + 1 - guesses, tried / codes * (tries - (tried - 1) / 2));
}

static bool estimate_can_win(const struct study *study, const struct trial *trial)
{
    return clues_contradiction(
               study, mastermind_code(trial->digits, sizes_of(study->position->rules).pegs)) == 0;
}

/* The mean final score. The chance to win at once is exact, whatever the sample holds. */
static double estimate_value(const struct code_estimate *estimate, const struct study *study,
                             const struct trial *trial)
{
    int tries = clues_tries_left(study);
    int wins = estimate_can_win(study, trial);
    double total = wins * tries;
    int sampled = 0;

    for (size_t i = 0; i < COUNT_OF(trial->sizes); i++)
        sampled += trial->sizes[i];
    for (size_t i = 0; i < COUNT_OF(trial->sizes); i++) {
        if (trial->sizes[i] == 0)
            continue;
        double codes = (double)(estimate->census.count - wins) * trial->sizes[i] / sampled;
        total += codes * estimate_part(estimate, codes, tries - 1);
    }
    return total / (double)estimate->census.count;
}

static void estimate_add(struct code_estimate *estimate, const uint8_t digits[PEGS_MAX])
{
    struct trial *trial = &estimate->trials[estimate->count];

    for (int i = 0; i < estimate->count; i++)
        if (memcmp(estimate->trials[i].digits, digits, (size_t)estimate->pegs) == 0)
            return;
    memcpy(trial->digits, digits, PEGS_MAX);
    estimate->pace = fmax(estimate->pace, estimate_try(estimate, trial));
    estimate->count++;
}

/* Possible codes first, then mixtures of them, which cannot win but may tell more. */
static void estimate_choose_guesses(struct code_estimate *estimate)
{
    const struct census *census = &estimate->census;
    int possible = MIN(census->sampled, POSSIBLE_GUESSES);
    uint64_t random = 0;

    for (int i = 0; i < possible; i++)
        estimate_add(estimate, census->sample[i * census->sampled / possible]);
    for (int i = possible; i < GUESSES && census->count > 2; i++) {
        uint8_t digits[PEGS_MAX] = {0};
        for (int peg = 0; peg < estimate->pegs; peg++)
            digits[peg] = census->sample[scramble_next(&random) % (unsigned)census->sampled]
                                        [scramble_next(&random) % (unsigned)estimate->pegs];
        estimate_add(estimate, digits);
    }
}

static struct position estimate_clues(const struct position *position)
{
    const struct mastermind *board = mastermind_of(position);
    struct position clues = {.rules = position->rules};
    struct mastermind *kept = mastermind_edit(&clues);

    for (int i = 0; i < board->count; i++) {
        if (clues_is_repeat(position, i))
            continue;
        kept->guesses[kept->count] = board->guesses[i];
        kept->marks[kept->count++] = board->marks[i];
    }
    return clues;
}

static bool estimate_knows(const struct code_estimate *estimate, const struct position *clues)
{
    const struct mastermind *a = mastermind_of(&estimate->clues), *b = mastermind_of(clues);

    return estimate->count > 0 && estimate->clues.rules.index == clues->rules.index &&
           memcmp(a->guesses, b->guesses, sizeof a->guesses) == 0 &&
           memcmp(a->marks, b->marks, sizeof a->marks) == 0;
}

/* A repeated guess tells nothing, which spares a review counting millions of codes again. */
static void estimate_load(struct code_estimate *estimate, const struct position *position)
{
    struct position clues = estimate_clues(position);

    if (estimate_knows(estimate, &clues))
        return;
    estimate->clues = clues;
    estimate->pegs = sizes_of(clues.rules).pegs;
    estimate->count = 0;
    estimate->pace = M_LN2;
    census_take(&estimate->census, &clues);
    estimate_choose_guesses(estimate);
}

void code_estimate_study(struct code_estimate *estimate, struct study *study)
{
    estimate_load(estimate, study->position);
    study->notes.figure[NOTE_CODES] = estimate->census.count;
    for (int i = 0; i < estimate->count; i++) {
        const struct trial *trial = &estimate->trials[i];
        if (clues_tries_left(study) > 1 || estimate_can_win(study, trial))
            study_offer(study,
                        (struct move){MOVE_GUESS, mastermind_code(trial->digits, estimate->pegs)},
                        estimate_value(estimate, study, trial));
    }
    if (study->played != NULL) {
        struct trial played;
        mastermind_digits(study->played->value, estimate->pegs, played.digits);
        estimate_try(estimate, &played);
        study->played_value = estimate_value(estimate, study, &played);
    }
}

int64_t code_estimate_count(const struct position *position)
{
    struct census census;

    census_take(&census, position);
    return census.count;
}
