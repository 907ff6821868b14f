/* Turns, ranks and rivalries. */
#include "features/table/policy.h"

#include <limits.h>
#include <sys/param.h>

struct turn_order policy_order(enum table_style style, const struct position *const *games,
                               int count)
{
    struct turn_order order = {.closed = INT_MAX};
    int most = 0;

    for (int i = 0; i < count; i++) {
        int rounds = table_rounds(games[i]);
        most = MAX(most, rounds);
        if (games[i]->status != STATUS_PLAYING)
            continue;
        if (rounds < order.closed)
            order = (struct turn_order){rounds, 1U << i};
        else if (rounds == order.closed && style != TABLE_TURNS)
            order.awaited |= 1U << i;
    }
    if (order.awaited == 0)
        order.closed = most;
    return order;
}

static bool policy_beats(const struct position *one, const struct position *other)
{
    if ((one->status == STATUS_RESIGNED) != (other->status == STATUS_RESIGNED))
        return other->status == STATUS_RESIGNED;
    return one->score > other->score;
}

void policy_rank(const struct position *const *games, int count, int *ranks)
{
    for (int i = 0; i < count; i++) {
        ranks[i] = 1;
        for (int other = 0; other < count; other++)
            ranks[i] += policy_beats(games[other], games[i]);
    }
}

/* Whether no other seat of the same party stands for it. */
static bool policy_stands(const struct table_record *table, const int *ranks, int seat)
{
    for (int other = 0; other < table->count; other++)
        if (party_same(table->seats[other].party, table->seats[seat].party) &&
            (ranks[other] < ranks[seat] || (ranks[other] == ranks[seat] && other < seat)))
            return false;
    return true;
}

int policy_rivalries(const struct table_record *table, const int *ranks,
                     struct rivalry rivalries[RIVALRIES_MAX])
{
    int count = 0;

    for (int a = 0; a < table->count; a++)
        for (int b = a + 1; b < table->count; b++)
            if (policy_stands(table, ranks, a) && policy_stands(table, ranks, b))
                rivalries[count++] =
                    (struct rivalry){{table->seats[a].party, table->seats[b].party},
                                     {ranks[a] < ranks[b], ranks[b] < ranks[a]},
                                     ranks[a] == ranks[b]};
    return count;
}
