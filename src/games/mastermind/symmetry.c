/* Each order of the pegs is kept with the one renaming of the used colors that goes with it. */
#include "games/mastermind/solver.h"

void symmetry_init(struct symmetry *symmetry, int pegs, int colors)
{
    int words = 1;

    *symmetry = (struct symmetry){.pegs = pegs, .unused = (2U << colors) - 2};
    for (int i = 0; i < pegs; i++)
        words *= pegs;
    /* The orders are those numbers in base `pegs` whose digits all differ. */
    for (int word = 0; word < words; word++) {
        struct relabeling order = {0};
        unsigned seen = 0;
        for (int i = pegs - 1, rest = word; i >= 0; i--, rest /= pegs) {
            order.peg[i] = (uint8_t)(rest % pegs);
            seen |= 1U << order.peg[i];
        }
        if (seen == (1U << pegs) - 1)
            symmetry->kept[symmetry->count++] = order;
    }
}

/* Names free colors so that `guess` is its own image. False if that cannot be done. */
static bool relabeling_fix(struct relabeling *relabeling, int pegs, unsigned unused,
                           const uint8_t *guess)
{
    for (int i = 0; i < pegs; i++) {
        uint8_t *color = &relabeling->color[guess[relabeling->peg[i]]];
        if (*color == 0 && unused & 1U << guess[i]) {
            *color = guess[i];
            unused &= ~(1U << guess[i]);
        }
        if (*color != guess[i])
            return false;
    }
    return true;
}

void symmetry_fix(struct symmetry *symmetry, const uint8_t *guess)
{
    int count = 0;

    for (int i = 0; i < symmetry->count; i++)
        if (relabeling_fix(&symmetry->kept[i], symmetry->pegs, symmetry->unused, guess))
            symmetry->kept[count++] = symmetry->kept[i];
    symmetry->count = count;
    for (int i = 0; i < symmetry->pegs; i++)
        symmetry->unused &= ~(1U << guess[i]);
}

/* The color that `color` becomes, taking the lowest of `*unused` if it was free. */
static uint8_t relabeling_name(struct relabeling *relabeling, unsigned *unused, int color)
{
    if (relabeling->color[color] == 0) {
        relabeling->color[color] = (uint8_t)__builtin_ctz(*unused);
        *unused &= *unused - 1;
    }
    return relabeling->color[color];
}

bool symmetry_is_lowest(const struct symmetry *symmetry, const uint8_t *guess)
{
    for (int i = 0; i < symmetry->count; i++) {
        struct relabeling relabeling = symmetry->kept[i];
        unsigned unused = symmetry->unused;
        int difference = 0;
        for (int peg = 0; peg < symmetry->pegs && difference == 0; peg++)
            difference =
                relabeling_name(&relabeling, &unused, guess[relabeling.peg[peg]]) - guess[peg];
        if (difference < 0)
            return false;
    }
    return true;
}

struct relabeling symmetry_lowering(const struct symmetry *symmetry, const uint8_t *guess)
{
    struct relabeling relabeling = {0};

    for (int i = 0; i < symmetry->count; i++) {
        unsigned unused = symmetry->unused;
        uint8_t image[SOLVED_PEGS] = {0};
        relabeling = symmetry->kept[i];
        for (int peg = 0; peg < symmetry->pegs; peg++)
            image[peg] = relabeling_name(&relabeling, &unused, guess[relabeling.peg[peg]]);
        for (int color = 1; unused != 0; color++)
            relabeling_name(&relabeling, &unused, color);
        if (symmetry_is_lowest(symmetry, image))
            break;
    }
    return relabeling;
}

void relabeling_apply(const struct relabeling *relabeling, int pegs, const uint8_t *code,
                      uint8_t *image)
{
    for (int i = 0; i < pegs; i++)
        image[i] = relabeling->color[code[relabeling->peg[i]]];
}

void relabeling_chain(struct relabeling *relabeling, int pegs, const struct relabeling *next)
{
    struct relabeling first = *relabeling;

    for (int i = 0; i < pegs; i++)
        relabeling->peg[i] = first.peg[next->peg[i]];
    for (int color = 1; color <= SOLVED_COLORS; color++)
        relabeling->color[color] = next->color[first.color[color]];
}
