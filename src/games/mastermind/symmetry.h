/* Which Mastermind guesses amount to the same. Two do if reordering the pegs and
 * renaming the colors turns one into the other, and leaves every earlier guess as it was. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { SOLVED_PEGS = 4, SOLVED_COLORS = 6, PEG_ORDERS_MAX = 24 };

struct relabeling {
    uint8_t peg[SOLVED_PEGS];         /* where each peg of the image comes from */
    uint8_t color[SOLVED_COLORS + 1]; /* what each color becomes; 0 while it is free */
};

struct symmetry {
    int pegs;
    unsigned
        unused; /* colors in no guess so far, one bit each: any of them is as good as another */
    int count;
    struct relabeling kept[PEG_ORDERS_MAX];
};

void symmetry_init(struct symmetry *symmetry, int pegs, int colors);

/* Narrows it to the relabelings that also leave `guess` as it is. */
void symmetry_fix(struct symmetry *symmetry, const uint8_t *guess);

/* Whether no two guesses amount to the same. */
static inline bool symmetry_is_trivial(const struct symmetry *symmetry)
{
    return symmetry->count == 1 && (symmetry->unused & (symmetry->unused - 1)) == 0;
}

/* Whether `guess` is the lowest of those that amount to the same. */
bool symmetry_is_lowest(const struct symmetry *symmetry, const uint8_t *guess);

/* One of its relabelings, with no color left free, that turns `guess` into that lowest one. */
struct relabeling symmetry_lowering(const struct symmetry *symmetry, const uint8_t *guess);

void relabeling_apply(const struct relabeling *relabeling, int pegs, const uint8_t *code,
                      uint8_t *image);

/* Makes `relabeling` do what it did, and then what `next` does. Neither has a free color. */
void relabeling_chain(struct relabeling *relabeling, int pegs, const struct relabeling *next);
