/* Rungs in a sorted array. */
#include "features/board/board.h"

#define SLOT sizeof(const struct rung *)

static int rung_compare(const struct rung *a, const struct rung *b)
{
    int order = COMPARE(b->value, a->value);

    for (size_t i = 0; order == 0 && i < COUNT_OF(a->ties); i++)
        order = COMPARE(a->ties[i], b->ties[i]);
    return order;
}

int ladder_place(const struct ladder *ladder, const struct rung *rung)
{
    int low = 0, high = ladder->count;

    while (low < high) {
        int middle = low + (high - low) / 2;
        if (rung_compare(ladder->rungs[middle], rung) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int ladder_rank(const struct ladder *ladder, int64_t value)
{
    return ladder_place(ladder, &(struct rung){value, {INT64_MIN}}) + 1;
}

void ladder_append(struct ladder *ladder, const struct rung *rung)
{
    ladder->rungs = xgrow(ladder->rungs, (size_t)ladder->count, SLOT);
    ladder->rungs[ladder->count++] = rung;
    ladder->marked += rung->marked;
}

void ladder_insert(struct ladder *ladder, const struct rung *rung)
{
    int place = ladder_place(ladder, rung);
    size_t below = (size_t)(ladder->count - place);

    ladder_append(ladder, rung);
    memmove(ladder->rungs + place + 1, ladder->rungs + place, below * SLOT);
    ladder->rungs[place] = rung;
}

void ladder_remove(struct ladder *ladder, const struct rung *rung)
{
    int place = ladder_place(ladder, rung);

    if (place == ladder->count || ladder->rungs[place] != rung)
        return;
    ladder->count--;
    ladder->marked -= rung->marked;
    memmove(ladder->rungs + place, ladder->rungs + place + 1,
            (size_t)(ladder->count - place) * SLOT);
}

static int slot_compare(const void *a, const void *b)
{
    return rung_compare(*(const struct rung *const *)a, *(const struct rung *const *)b);
}

void ladder_sort(struct ladder *ladder)
{
    if (ladder->count > 1)
        qsort(ladder->rungs, (size_t)ladder->count, SLOT, slot_compare);
}

void ladder_clear(struct ladder *ladder)
{
    free(ladder->rungs);
    *ladder = (struct ladder){0};
}
