/* Turns, ranks and rivalries. */
#include "features/table/private.h"

struct turn_order policy_order(enum table_style style, const struct game_record *const *games,
                               int count)
{
    struct turn_order order = {.closed = INT_MAX};
    int most = 0;

    for (int i = 0; i < count; i++) {
        int rounds = table_rounds(&games[i]->game.position);
        most = MAX(most, rounds);
        if (game_is_over(&games[i]->game))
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

static bool policy_timed_out_together(const struct position *one, const struct position *other)
{
    return one->cut == CUT_BY_CLOCK && other->cut == CUT_BY_CLOCK &&
           table_rounds(one) == table_rounds(other);
}

unsigned policy_stayers(const struct game_record *const *games, int count)
{
    unsigned stayers = 0;
    int last = 0;

    for (int i = 0; i < count; i++) {
        stayers |= (unsigned)(games[i]->game.position.status != STATUS_RESIGNED) << i;
        last = games[i]->stamp > games[last]->stamp ? i : last;
    }
    if (stayers != 0)
        return stayers;
    for (int i = 0; i < count; i++)
        if (i == last ||
            policy_timed_out_together(&games[i]->game.position, &games[last]->game.position))
            stayers |= 1U << i;
    return stayers;
}

void policy_rank(const struct game_record *const *games, int count, int *ranks)
{
    unsigned stayers = policy_stayers(games, count);

    for (int i = 0; i < count; i++) {
        ranks[i] = 1;
        for (int other = 0; other < count; other++) {
            bool stays = stayers & 1U << other;
            ranks[i] += stays != (bool)(stayers & 1U << i)
                            ? stays
                            : games[other]->game.position.score > games[i]->game.position.score;
        }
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
