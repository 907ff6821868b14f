/* Branch and bound. A guess cuts a set into parts, one for each answer, and costs one for each code
 * plus the cost of each part. Guesses are tried in the order of their merits, and given up as soon
 * as their parts' bounds add up to the best so far. What is learnt about a set is remembered. */
#include "games/mastermind/solver.h"

enum { MEMO_WAYS = 4, MEMO_PER_CODE = 256 };

/* With fewer tries, a bound is too weak to be worth inheriting. Only speed depends on this. */
enum { AMPLE_TRIES = 3 };

struct memo {
    uint64_t key;
    uint16_t size;   /* of the set; 0 for an empty slot */
    uint16_t bound;  /* its cost is at least this */
    uint16_t choice; /* the guess to advise, plus 1; or 0 */
    bool exact;
};

void code_search_init(struct code_search *search, int pegs, int colors)
{
    uint64_t random = 0;

    code_table_init(&search->table, pegs, colors);
    for (int code = 0; code < search->table.count; code++)
        search->keys[code] = scramble_next(&random);
    search->memo_size = (size_t)search->table.count * MEMO_PER_CODE;
    search->memo = xcalloc(search->memo_size + MEMO_WAYS, sizeof *search->memo);
}

void code_search_release(struct code_search *search)
{
    code_table_release(&search->table);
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
    struct memo *ways = &search->memo[(key >> 32) * search->memo_size >> 32];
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

/* The least cost of a set of that size. At best, each guess finds one code and cuts the rest into
 * `parts`: 1 code falls at the first guess, `parts` at the second, and so on. */
static int search_least(int size, int parts, int tries)
{
    int cost = 0;

    for (int width = 1; size > 0 && tries >= 0; size -= width, width *= parts, tries--)
        cost += size;
    return cost;
}

/* A cost that a guess of that merit cannot beat: a part takes two guesses for each code but one. */
static int search_merit_bound(struct code_set set, int merit)
{
    return 3 * set.count - merit;
}

static bool search_needs(const struct code_search *search, const struct symmetry *symmetry,
                         int guess)
{
    return symmetry_is_trivial(symmetry) ||
           symmetry_is_lowest(symmetry, search->table.digits[guess]);
}

static int candidate_compare(const void *left, const void *right)
{
    const struct candidate *a = left, *b = right;

    if (a->bound != b->bound)
        return a->bound - b->bound;
    return a->possible != b->possible ? b->possible - a->possible : a->guess - b->guess;
}

/* The most parts that a guess cuts the set into, a win apart; 2 at least. */
static int search_most_parts(const struct code_search *search, struct code_set set,
                             union merits merits)
{
    int most = 2;

    for (int i = 0; i < set.count; i++)
        merits.of[set.codes[i]] -= 2;
    for (int guess = 0; guess < search->table.count; guess++)
        most = MAX(most, merits.of[guess]);
    return most;
}

int code_search_candidates(const struct code_search *search, struct code_set set,
                           const struct symmetry *symmetry, int limit, struct candidate *candidates)
{
    union merits merits;
    int count = 0;

    code_table_merits(&search->table, set, &merits);
    /* No guess cuts a part of the set into more parts than the best one cuts the set. */
    int parts = search_most_parts(search, set, merits);
    for (int guess = 0; guess < search->table.count; guess++) {
        uint16_t sizes[ANSWERS];
        int bound = set.count;
        if (merits.of[guess] == 1 || /* it tells nothing */
            (set.tries > 1 && search_merit_bound(set, merits.of[guess]) >= limit) ||
            !search_needs(search, symmetry, guess))
            continue;
        code_table_count(&search->table, set, guess, sizes);
        for (int answer = WIN + 1; answer < ANSWERS; answer++)
            bound += search_least(sizes[answer], parts, set.tries - 1);
        if (bound < limit && (sizes[WIN] > 0 || set.tries > 1))
            candidates[count++] =
                (struct candidate){(uint16_t)guess, (uint16_t)bound, sizes[WIN] > 0};
    }
    qsort(candidates, (size_t)count, sizeof *candidates, candidate_compare);
    return count;
}

int code_search_choice(struct code_search *search, struct code_set set)
{
    return search_recall(search, set)->choice - 1;
}

void code_search_keep_choice(struct code_search *search, struct code_set set, int guess)
{
    search_recall(search, set)->choice = (uint16_t)(guess + 1);
}

/* A small set's cost, if one of its own codes tells the others apart, or all but two; else 0.
 * A guess from outside costs at least two for each code, so it could not do better. */
static int search_shortcut(const struct code_search *search, struct code_set set)
{
    int merit = set.count <= ANSWERS ? code_table_own_merit(&search->table, set) : 0;

    return merit >= set.count ? search_merit_bound(set, merit) : 0;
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

/* A bound from looking one guess ahead. With two tries left, it is the cost. */
static int search_look_ahead(const struct code_search *search, struct code_set set)
{
    union merits merits;
    int merit = code_table_merits(&search->table, set, &merits);

    return MAX(search_merit_bound(set, merit),
               search_least(set.count, MIN(merit, PARTS_MAX), set.tries));
}

/* What is known of the set's cost, after looking one guess ahead if nothing was. */
static struct memo search_estimate(struct code_search *search, struct code_set set)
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
        memo->bound = (uint16_t)search_look_ahead(search, set);
        memo->exact = set.tries == 2;
    }
    return *memo;
}

/* The set's cost if that is below `limit`; else `limit` or more. It is at least `bound`. */
static int search_solve(struct code_search *search, struct code_set set,
                        const struct symmetry *symmetry, int bound, int limit)
{
    union merits merits;
    int best = limit;

    for (int merit = code_table_merits(&search->table, set, &merits); merit > 1; merit--) {
        bound = MAX(bound, search_merit_bound(set, merit));
        for (int guess = 0; guess < search->table.count && bound < best; guess++) {
            if (merits.of[guess] != merit || !search_needs(search, symmetry, guess))
                continue;
            int cost = code_search_try(search, set, symmetry, guess, best);
            best = MIN(best, cost);
        }
    }
    struct memo *memo = search_recall(search, set);
    memo->bound = (uint16_t)best;
    memo->exact = best < limit;
    return best;
}

int code_search_cost(struct code_search *search, struct code_set set,
                     const struct symmetry *symmetry)
{
    struct memo known = search_estimate(search, set);

    return known.exact ? known.bound : search_solve(search, set, symmetry, known.bound, NO_LIMIT);
}

int code_search_try(struct code_search *search, struct code_set set,
                    const struct symmetry *symmetry, int guess, int limit)
{
    uint16_t room[CODES_MAX];
    struct code_set parts[ANSWERS];
    struct memo known[ANSWERS] = {{0}};
    int count = code_table_cut(&search->table, set, guess, room, parts);
    int cost = set.count;

    /* Three passes over the parts, each dearer and tighter than the one before. */
    for (int i = 0; i < count; i++) {
        known[i].bound = (uint16_t)search_least(parts[i].count, PARTS_MAX, parts[i].tries);
        cost += known[i].bound;
    }
    for (int i = 0; i < count && cost < limit; i++) {
        cost -= known[i].bound;
        known[i] = search_estimate(search, parts[i]);
        cost += known[i].bound;
    }
    if (cost >= limit)
        return cost;
    struct symmetry after = *symmetry;
    symmetry_fix(&after, search->table.digits[guess]);
    for (int i = count - 1; i >= 0 && cost < limit; i--) {
        if (known[i].exact)
            continue;
        int others = cost - known[i].bound;
        cost = others + search_solve(search, parts[i], &after, known[i].bound, limit - others);
    }
    return cost;
}
