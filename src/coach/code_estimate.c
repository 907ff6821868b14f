/* Some hundreds of guesses are each played against a sample of the possible codes. The best leaves
 * the smallest parts, a part being worth the guesses that it should take at the present pace. */
#include "coach/code_estimate.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "coach/code_census.h"
#include "coach/scramble.h"

enum { POSSIBLE_GUESSES = 256, GUESSES = 384, MARKS = PEGS_MAX + 1 };

struct trial {
    uint8_t digits[PEGS_MAX];
    uint16_t sizes[MARKS * MARKS]; /* of the sample's parts, by answer, a win apart */
};

struct estimate {
    struct census census;
    int pegs;
    int count;
    struct trial trials[GUESSES];
    double pace; /* information from one good guess, in nats */
};

/* Returns the information that the guess brings. */
static double estimate_try(const struct estimate *estimate, struct trial *trial)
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

/* The mean number of guesses, this one included. */
static double estimate_guesses(const struct estimate *estimate, const struct trial *trial)
{
    double guesses = 1;

    for (size_t i = 0; i < COUNT_OF(trial->sizes); i++) {
        double share = (double)trial->sizes[i] / estimate->census.sampled;
        double codes = share * (double)estimate->census.count;
        if (share > 0)
            guesses += share * fmax(2 - 1 / codes, 1 + log(codes) / estimate->pace);
    }
    return guesses;
}

static void estimate_add(struct estimate *estimate, const uint8_t digits[PEGS_MAX])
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
static void estimate_choose_guesses(struct estimate *estimate)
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

void code_estimate_study(struct study *study)
{
    struct estimate *estimate = xcalloc(1, sizeof *estimate);
    int pegs = estimate->pegs = study->position->rules.pegs;

    census_take(&estimate->census, study->position);
    study->codes = estimate->census.count;
    estimate->pace = M_LN2;
    estimate_choose_guesses(estimate);
    for (int i = 0; i < estimate->count; i++) {
        const struct trial *trial = &estimate->trials[i];
        study_offer(study, (struct move){MOVE_GUESS, mastermind_code(trial->digits, pegs)},
                    study_score_after(study, estimate_guesses(estimate, trial)));
    }
    if (study->played != NULL) {
        struct trial played;
        mastermind_digits(study->played->value, pegs, played.digits);
        estimate_try(estimate, &played);
        study->played_value = study_score_after(study, estimate_guesses(estimate, &played));
    }
    free(estimate);
}

int64_t code_estimate_count(const struct position *position)
{
    struct census census;

    census_take(&census, position);
    return census.count;
}
