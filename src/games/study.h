/* The one question that each solver answers. */
#pragma once

#include "games/advice.h"

/* Marks the static function in which a solver spends its time, on memory of its own. It gets a
 * version for AVX2. ThreadSanitizer and the fuzzer's coverage, which would make it many times
 * slower, pass over it and watch its callers; addresses and undefined behaviour are checked all the
 * same. */
#ifdef __has_feature
#if __has_feature(coverage_sanitizer)
#define INNER_LOOP __attribute__((no_sanitize("coverage"), noinline))
#endif
#endif
#ifndef INNER_LOOP
#if defined __SANITIZE_THREAD__
#define INNER_LOOP __attribute__((no_sanitize("thread")))
#elif defined HAVE_TARGET_CLONES
#define INNER_LOOP __attribute__((target_clones("avx2", "default")))
#else
#define INNER_LOOP
#endif
#endif

struct study {
    /* Asked. */
    const struct position *position;
    int wanted;                /* choices, from 1 to ADVICE_CHOICES */
    const struct move *played; /* a legal move to value as well, or NULL */

    /* Answered. Each value is the expected final score once that move is chosen. */
    int count;
    struct move moves[ADVICE_CHOICES];
    double values[ADVICE_CHOICES];
    double played_value;
    struct notes notes;
};

/* Keeps the move if it is among the best. On a tie the earlier offer stays ahead. */
void study_offer(struct study *study, struct move move, double value);

/* The question that judges a move, which may be a resignation; then what its answer says. */
struct study study_of_move(const struct position *position, const struct move *played);
struct verdict study_verdict(const struct study *study, struct move played);

/* What a move worth `value` gives away. Moves that differ by less than rounding are equal. */
double study_loss(double best, double value);

/* Never negative, and rounded, so that equal play ties. */
double study_skill(double expected, double loss);
