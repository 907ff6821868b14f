/* Branch and bound. A guess cuts a set into parts, one for each answer, and costs one for each code
 * plus the cost of each part. Guesses are tried in the order of a lower bound, and given up as soon
 * as their parts' bounds add up to the best so far. What is learnt about a set is remembered. */
#include "games/mastermind/code_search.h"

#include <stdlib.h>
#include <string.h>
#include <sys/param.h>

#include "base/alloc.h"
#include "games/mastermind/scramble.h"

enum { WIN = 0, PARTS_MAX = 13, MEMO_WAYS = 4, MEMO_PER_CODE = 256 };

/* With fewer tries, a bound is too weak to be worth inheriting. Only speed depends on this. */
enum { AMPLE_TRIES = 3 };

struct memo {
    uint64_t key;
    uint16_t size;  /* of the set; 0 for an empty slot */
    uint16_t bound; /* its cost is at least this */
    bool exact;
};

int code_search_answer(const struct code_search *search, struct marks marks)
{
    int wrong = search->pegs - marks.exact;

    return wrong * (wrong + 1) / 2 + marks.misplaced;
}

/* The least cost of each size up to `count`. At best, each guess finds one code and cuts the rest
 * into `parts`: 1 code falls at the first guess, `parts` at the second, and so on. */
static void search_fill_least(uint16_t least[CODES_MAX + 1], int count, int parts, int tries)
{
    int depth = 1;
    int width = 1;
    int left = 1;

    least[0] = 0;
    for (int size = 1; size <= count; size++, left--) {
        if (left == 0 && depth <= tries) {
            depth++;
            left = width *= parts;
        }
        least[size] = (uint16_t)(least[size - 1] + depth);
    }
}

static void search_fill_answers(struct code_search *search)
{
    size_t count = (size_t)search->code_count;

    search->answers = xmalloc(count * count);
    for (size_t a = 0; a < count; a++)
        for (size_t b = 0; b <= a; b++)
            search->answers[a * count + b] = search->answers[b * count + a] =
                (uint8_t)code_search_answer(
                    search, mastermind_compare(search->digits[a], search->digits[b], search->pegs));
}

void code_search_init(struct code_search *search, int pegs, int colors)
{
    uint64_t random = 0;

    search->pegs = pegs;
    search->code_count = 1;
    for (int i = 0; i < pegs; i++)
        search->code_count *= colors;
    for (int code = 0; code < search->code_count; code++) {
        for (int i = pegs - 1, rest = code; i >= 0; i--, rest /= colors)
            search->digits[code][i] = (uint8_t)(1 + rest % colors);
        search->keys[code] = scramble_next(&random);
    }
    search_fill_answers(search);
    search->memo_size = (size_t)search->code_count * MEMO_PER_CODE;
    search->memo = xcalloc(search->memo_size + MEMO_WAYS, sizeof *search->memo);
}

void code_search_release(struct code_search *search)
{
    free(search->answers);
    free(search->memo);
}

static uint64_t search_key(const struct code_search *search, struct code_set set)
{
    /* Each guess rules out a code at least, so more tries than codes change nothing. */
    uint64_t state = (uint64_t)MIN(set.tries, set.count - 1) << 32;
    uint64_t key = scramble_next(&state);

    for (int i = 0; i < set.count; i++)
        key ^= search->keys[set.codes[i]];
    return key;
}

/* The slot with that key, or else the one to give up: the smallest set nearby, which is the
 * cheapest to learn again. */
static struct memo *search_slot(struct code_search *search, uint64_t key)
{
    struct memo *ways = &search->memo[key % search->memo_size];
    struct memo *smallest = ways;

    for (struct memo *memo = ways; memo < ways + MEMO_WAYS; memo++) {
        if (memo->key == key)
            return memo;
        if (memo->size < smallest->size)
            smallest = memo;
    }
    return smallest;
}

/* The set's slot, which is blank if the set is new. */
static struct memo *search_recall(struct code_search *search, struct code_set set)
{
    uint64_t key = search_key(search, set);
    struct memo *memo = search_slot(search, key);

    if (memo->key != key || memo->size != set.count)
        *memo = (struct memo){key, (uint16_t)set.count};
    return memo;
}

static const uint8_t *search_row(const struct code_search *search, int guess)
{
    return search->answers + (size_t)guess * (size_t)search->code_count;
}

/* Counts the codes for each answer, and returns the number of parts, a win apart. */
static int search_count(const struct code_search *search, struct code_set set, int guess,
                        uint16_t sizes[ANSWERS])
{
    const uint8_t *row = search_row(search, guess);
    int parts = 0;

    memset(sizes, 0, ANSWERS * sizeof *sizes);
    for (int i = 0; i < set.count; i++)
        sizes[row[set.codes[i]]]++;
    for (int answer = 0; answer < ANSWERS; answer++)
        parts += sizes[answer] > 0;
    return parts - sizes[WIN];
}

static int candidate_compare(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;

    if (a->bound != b->bound)
        return a->bound - b->bound;
    return a->possible != b->possible ? b->possible - a->possible : a->guess - b->guess;
}

static int search_list(const struct code_search *search, struct code_set set,
                       const struct symmetry *symmetry, struct candidate *candidates)
{
    uint16_t sizes[CODES_MAX][ANSWERS];
    uint16_t least[CODES_MAX + 1];
    bool symmetric = symmetry->count > 1 || __builtin_popcount(symmetry->unused) > 1;
    int most_parts = 2;
    int count = 0;

    for (int guess = 0; guess < search->code_count; guess++) {
        if (symmetric && !symmetry_is_lowest(symmetry, search->digits[guess]))
            continue;
        int parts = search_count(search, set, guess, sizes[count]);
        bool possible = sizes[count][WIN] > 0;
        most_parts = MAX(most_parts, parts);
        if (possible || (parts > 1 && set.tries > 1)) /* else it tells nothing, or too late */
            candidates[count++] = (struct candidate){(uint16_t)guess, .possible = possible};
    }
    /* No guess cuts a part of the set into more parts than the best one cuts the set. */
    search_fill_least(least, set.count, most_parts, set.tries - 1);
    for (int i = 0; i < count; i++) {
        int bound = set.count;
        for (int answer = WIN + 1; answer < ANSWERS; answer++)
            bound += least[sizes[i][answer]];
        candidates[i].bound = (uint16_t)bound;
    }
    return count;
}

int code_search_candidates(const struct code_search *search, struct code_set set,
                           const struct symmetry *symmetry, struct candidate *candidates)
{
    int count = search_list(search, set, symmetry, candidates);

    qsort(candidates, (size_t)count, sizeof *candidates, candidate_compare);
    return count;
}

/* A small set's cost, if one of its own codes tells the others apart, or all but two; else 0.
 * A guess from outside costs at least two for each code, so it could not do better. */
static int search_shortcut(const struct code_search *search, struct code_set set)
{
    int cost = 0;

    for (int i = 0; i < set.count && set.count <= ANSWERS; i++) {
        uint16_t sizes[ANSWERS];
        int parts = search_count(search, set, set.codes[i], sizes);
        if (parts == set.count - 1)
            return 2 * set.count - 1;
        if (parts == set.count - 2)
            cost = 2 * set.count;
    }
    return cost;
}

/* A bound that was learnt with one try fewer, which never makes a set cost more; or 0. */
static int search_inherit(struct code_search *search, struct code_set set)
{
    if (--set.tries < AMPLE_TRIES)
        return 0;
    uint64_t key = search_key(search, set);
    const struct memo *memo = search_slot(search, key);
    return memo->key == key ? memo->bound : 0;
}

/* What is known of the set's cost, after looking one guess ahead if nothing was. */
static struct memo search_estimate(struct code_search *search, struct code_set set,
                                   const struct symmetry *symmetry)
{
    if (set.tries == 0)
        return (struct memo){.bound = (uint16_t)set.count, .exact = true};
    if (set.tries == 1 || set.count <= 2)
        return (struct memo){.bound = (uint16_t)(2 * set.count - 1), .exact = true};
    struct memo *memo = search_recall(search, set);
    if (memo->bound > 0)
        return *memo;

    memo->bound = (uint16_t)search_shortcut(search, set);
    memo->exact = memo->bound > 0;
    if (!memo->exact)
        memo->bound = (uint16_t)search_inherit(search, set);
    if (memo->bound == 0) {
        struct candidate candidates[CODES_MAX];
        memo->bound = UINT16_MAX;
        for (int i = search_list(search, set, symmetry, candidates) - 1; i >= 0; i--)
            memo->bound = MIN(memo->bound, candidates[i].bound);
        memo->exact = set.tries == 2; /* what follows that guess is known */
    }
    return *memo;
}

/* The set's cost if that is below `limit`; else `limit` or more. It is at least `bound`. */
static int search_solve(struct code_search *search, struct code_set set,
                        const struct symmetry *symmetry, int bound, int limit)
{
    struct candidate candidates[CODES_MAX];
    int count = code_search_candidates(search, set, symmetry, candidates);
    int best = limit;

    for (int i = 0; i < count && candidates[i].bound < best && bound < best; i++) {
        int cost = code_search_try(search, set, symmetry, candidates[i].guess, best);
        best = MIN(best, cost);
    }
    struct memo *memo = search_recall(search, set);
    memo->bound = (uint16_t)best;
    memo->exact = best < limit;
    return best;
}

/* Sorts the set into `room` by answer, and returns the parts, the largest first. */
static int search_cut(const struct code_search *search, struct code_set set, int guess,
                      uint16_t *room, struct code_set parts[ANSWERS])
{
    const uint8_t *row = search_row(search, guess);
    uint16_t sizes[ANSWERS];
    uint16_t *next[ANSWERS];
    int count = 0;

    search_count(search, set, guess, sizes);
    for (int answer = 0; answer < ANSWERS; room += sizes[answer++]) {
        next[answer] = room;
        if (answer == WIN || sizes[answer] == 0)
            continue;
        int place = count++;
        for (; place > 0 && parts[place - 1].count < sizes[answer]; place--)
            parts[place] = parts[place - 1];
        parts[place] = (struct code_set){sizes[answer], room, set.tries - 1};
    }
    for (int i = 0; i < set.count; i++)
        *next[row[set.codes[i]]]++ = set.codes[i];
    return count;
}

int code_search_try(struct code_search *search, struct code_set set,
                    const struct symmetry *symmetry, int guess, int limit)
{
    uint16_t room[CODES_MAX];
    struct code_set parts[ANSWERS];
    struct memo known[ANSWERS] = {{0}};
    struct symmetry after = *symmetry;
    uint16_t least[CODES_MAX + 1];
    int count = search_cut(search, set, guess, room, parts);
    int cost = set.count;

    search_fill_least(least, count > 0 ? parts[0].count : 0, PARTS_MAX, set.tries - 1);

    /* Three passes over the parts, each dearer and tighter than the one before. */
    symmetry_fix(&after, search->digits[guess]);
    for (int i = 0; i < count; i++)
        cost += least[parts[i].count];
    for (int i = 0; i < count; i++) {
        known[i] = search_estimate(search, parts[i], &after);
        cost += known[i].bound - least[parts[i].count];
        if (cost >= limit)
            return cost;
    }
    for (int i = count - 1; i >= 0 && cost < limit; i--) {
        if (known[i].exact)
            continue;
        int others = cost - known[i].bound;
        cost = others + search_solve(search, parts[i], &after, known[i].bound, limit - others);
    }
    return cost;
}
