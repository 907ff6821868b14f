/* A Swiss round is searched for from the top down, with the nearest rival first. A small one is
 * searched whole. In a large one the search stops early, and exchanges between pairs finish it. */
#include "features/tournament/private.h"

/* Steps that the search may take: to better a pairing, and to find one at all. */
enum { STEPS_TO_BETTER = 2000000, STEPS_TO_FIND = 8000000 };

struct search {
    const int *points;
    const bool *met;
    int count;
    int *rivals, *best; /* -1 for who is not paired yet */
    int64_t best_cost, steps;
};

/* The sum of the gaps counts first, and then their evenness. */
static int64_t search_cost(const struct search *search, int a, int b)
{
    int64_t gap = abs(search->points[a] - search->points[b]);

    return gap * 1000000 + gap * gap;
}

static bool search_allows(const struct search *search, int a, int b)
{
    return !search->met[a * search->count + b];
}

/* What the rest would cost if anyone could meet anyone, which is the least that it can. */
static int64_t search_bound(struct search *search, int from)
{
    int64_t cost = 0;

    search->steps += search->count - from;
    for (int i = from, waiting = -1; i < search->count; i++) {
        if (search->rivals[i] >= 0)
            continue;
        cost += waiting >= 0 ? search_cost(search, waiting, i) : 0;
        waiting = waiting >= 0 ? -1 : i;
    }
    return cost;
}

static void search_from(struct search *search, int first, int64_t cost)
{
    while (first < search->count && search->rivals[first] >= 0)
        first++;
    if (search->best_cost != INT64_MAX && cost + search_bound(search, first) >= search->best_cost)
        return;
    if (first == search->count) {
        search->best_cost = cost;
        memcpy(search->best, search->rivals, (size_t)search->count * sizeof(int));
    }
    for (int rival = first + 1; rival < search->count; rival++) {
        if (++search->steps > (search->best_cost != INT64_MAX ? STEPS_TO_BETTER : STEPS_TO_FIND))
            return;
        if (search->rivals[rival] >= 0 || !search_allows(search, first, rival))
            continue;
        search->rivals[first] = rival;
        search->rivals[rival] = first;
        search_from(search, first + 1, cost + search_cost(search, first, rival));
        search->rivals[first] = search->rivals[rival] = -1;
    }
}

/* Pairs `a` with `c` and their rivals with each other, wherever that is better. */
static bool search_exchange(const struct search *search)
{
    int *rivals = search->best;
    bool better = false;

    for (int a = 0; a < search->count; a++) {
        for (int c = 0; search_cost(search, a, rivals[a]) > 0 && c < search->count; c++) {
            int b = rivals[a], d = rivals[c];
            if (c == a || c == b || !search_allows(search, a, c) || !search_allows(search, b, d) ||
                search_cost(search, a, c) + search_cost(search, b, d) >=
                    search_cost(search, a, b) + search_cost(search, c, d))
                continue;
            rivals[a] = c;
            rivals[c] = a;
            rivals[b] = d;
            rivals[d] = b;
            better = true;
        }
    }
    return better;
}

bool pairing_swiss(const int *points, const bool *met, int count, int *rivals)
{
    struct search search = {points, met,      count, xcalloc((size_t)count, sizeof(int)),
                            rivals, INT64_MAX};

    memset(search.rivals, -1, (size_t)count * sizeof(int));
    search_from(&search, 0, 0);
    free(search.rivals);
    while (search.best_cost != INT64_MAX && search_exchange(&search))
        continue;
    return search.best_cost != INT64_MAX;
}

int pairing_seed_at(int place, int size)
{
    int seed = size > 1 ? pairing_seed_at(place / 2, size / 2) : 1;

    return place % 2 == 0 ? seed : size + 1 - seed;
}
