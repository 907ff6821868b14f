/* Codes are built peg by peg. For every guess at once, one vector lane counts the digits in place
 * and another the digits in common, and a branch is cut when a count can no longer come out right.
 */
#include "games/mastermind/solver.h"

enum { WIDTH = 16, BLOCKS = (2 * TRIES_MAX + WIDTH - 1) / WIDTH };

typedef uint8_t block __attribute__((vector_size(WIDTH)));

/* Lane 2g is about digits in place in guess g, and lane 2g + 1 about digits in common. */
struct counts {
    block blocks[BLOCKS];
};

struct walk {
    struct census *census;
    int pegs, colors, blocks;
    struct counts in_place[PEGS_MAX][COLORS_MAX + 1];  /* gained by a color at a peg */
    struct counts in_common[PEGS_MAX][COLORS_MAX + 1]; /* by a color's first use, second use... */
    uint8_t code[PEGS_MAX];
    uint8_t uses[COLORS_MAX + 1];
    unsigned guessed; /* the colors that are in some guess, one bit each */
    int64_t stride;   /* a power of two: the sample holds one code in so many */
};

static void counts_set(struct counts *counts, int lane, int value)
{
    counts->blocks[lane / WIDTH][lane % WIDTH] = (uint8_t)value;
}

static void walk_keep(struct walk *walk)
{
    struct census *census = walk->census;

    if ((census->count++ & (walk->stride - 1)) != 0)
        return;
    if (census->sampled == SAMPLE_MAX) {
        census->sampled /= 2;
        walk->stride *= 2;
        for (size_t i = 1; i < SAMPLE_MAX / 2; i++)
            memcpy(census->sample[i], census->sample[2 * i], PEGS_MAX);
    }
    memcpy(census->sample[census->sampled++], walk->code, PEGS_MAX);
}

/* Counts so many codes without visiting them, unless the sample needs one of them. */
static bool walk_skip(struct walk *walk, int64_t codes)
{
    int64_t before_next_sample = -walk->census->count & (walk->stride - 1);

    if (codes > before_next_sample)
        return false;
    walk->census->count += codes;
    return true;
}

/* `owed` is what the pegs from `peg` on must still add to each count. */
static void walk_from(struct walk *walk, int peg, const struct counts *owed)
{
    uint8_t pegs_after = (uint8_t)(walk->pegs - peg - 1);
    int64_t unguessed_codes = -1; /* colors that are in no guess all lead to as many codes */

    for (int color = 1; color <= walk->colors; color++) {
        struct counts rest;
        block wrong = {0};
        uint64_t halves[2];
        for (int i = 0; i < walk->blocks; i++) {
            rest.blocks[i] = owed->blocks[i] - walk->in_place[peg][color].blocks[i] -
                             walk->in_common[walk->uses[color]][color].blocks[i];
            wrong |= (block)(rest.blocks[i] > pegs_after); /* below zero wraps to above */
        }
        memcpy(halves, &wrong, sizeof halves);
        if ((halves[0] | halves[1]) != 0)
            continue;

        walk->code[peg] = (uint8_t)color;
        if (pegs_after == 0) {
            walk_keep(walk);
            continue;
        }
        bool unguessed = !(walk->guessed & 1U << color);
        int64_t before = walk->census->count;
        if (unguessed && unguessed_codes >= 0 && walk_skip(walk, unguessed_codes))
            continue;
        walk->uses[color]++;
        walk_from(walk, peg + 1, &rest);
        walk->uses[color]--;
        if (unguessed)
            unguessed_codes = walk->census->count - before;
    }
}

/* Before any guess there is nothing to cut, and no need to walk. */
static void census_take_all(struct census *census, struct rules rules)
{
    struct sizes sizes = sizes_of(rules);
    uint64_t random = 0;

    census->count = 1;
    census->sampled = SAMPLE_MAX;
    for (int peg = 0; peg < sizes.pegs; peg++) {
        census->count *= sizes.colors;
        for (int i = 0; i < SAMPLE_MAX; i++)
            census->sample[i][peg] = (uint8_t)(1 + scramble_next(&random) % sizes.colors);
    }
}

void census_take(struct census *census, const struct position *position)
{
    const struct mastermind *board = mastermind_of(position);
    struct rules rules = position->rules;
    struct walk walk = {census, sizes_of(rules).pegs, sizes_of(rules).colors,
                        (2 * board->count + WIDTH - 1) / WIDTH, .stride = 1};
    struct counts owed = {0};

    census_take_all(census, rules);
    if (board->count == 0 && census->count > SAMPLE_MAX)
        return;
    for (int guess = 0; guess < board->count; guess++) {
        uint8_t digits[PEGS_MAX];
        uint8_t uses[COLORS_MAX + 1] = {0};
        mastermind_digits(board->guesses[guess], sizes_of(rules).pegs, digits);
        counts_set(&owed, 2 * guess, board->marks[guess].exact);
        counts_set(&owed, 2 * guess + 1, board->marks[guess].exact + board->marks[guess].misplaced);
        for (int peg = 0; peg < sizes_of(rules).pegs; peg++) {
            walk.guessed |= 1U << digits[peg];
            counts_set(&walk.in_place[peg][digits[peg]], 2 * guess, 1);
            counts_set(&walk.in_common[uses[digits[peg]]++][digits[peg]], 2 * guess + 1, 1);
        }
    }
    census->count = census->sampled = 0;
    walk_from(&walk, 0, &owed);
}
