/* A board is a tree, for the order, beside a Fenwick tree of counts by value, for the ranks. */
#include "features/board/board.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/tree.h"

struct board {
    RB_HEAD(places, place) places;
    int size;
    int highest; /* the highest possible value */
    int *counts; /* value v is at index highest - v + 1, so that a prefix counts the better ones */
};

static int place_compare(const struct place *a, const struct place *b)
{
    if (a->value != b->value)
        return COMPARE(b->value, a->value);
    if (a->since != b->since)
        return COMPARE(a->since, b->since);
    return COMPARE(a->standing->tally.owner.player, b->standing->tally.owner.player);
}

TREE_FUNCTIONS(places, place, link, place_compare)

static void board_count(struct board *board, int value, int change)
{
    board->size += change;
    for (int i = board->highest - value + 1; i <= board->highest + 1; i += i & -i)
        board->counts[i] += change;
}

static int board_rank(const struct board *board, int value)
{
    int better = 0;

    for (int i = board->highest - value; i > 0; i -= i & -i)
        better += board->counts[i];
    return better + 1;
}

static struct board *boards_pair(struct boards *boards, const struct tally *tally)
{
    struct board **pair = &boards->pairs[tally->rules][tally->owner.bot];

    if (*pair == NULL) {
        int best = game_bounds(rules_at(tally->rules)).score;
        *pair = xcalloc(2, sizeof **pair);
        (*pair)[BY_TOTAL].highest = TALLY_GAMES * best;
        (*pair)[BY_BEST].highest = best;
        for (int by = 0; by < 2; by++)
            (*pair)[by].counts = xcalloc((size_t)(*pair)[by].highest + 2, sizeof(int));
    }
    return *pair;
}

static void standing_list(struct boards *boards, struct standing *standing, bool listed)
{
    struct board *pair = boards_pair(boards, &standing->tally);

    for (int by = 0; by < 2; by++) {
        struct place *place = &standing->places[by];
        if (listed)
            RB_INSERT(places, &pair[by].places, place);
        else
            RB_REMOVE(places, &pair[by].places, place);
        board_count(&pair[by], place->value, listed ? 1 : -1);
    }
}

static struct standing *standing_find(const struct seat *seat, uint16_t rules)
{
    struct standing *standing;

    SLIST_FOREACH (standing, &seat->standings, link)
        if (standing->tally.rules == rules)
            break;
    return standing;
}

static int tally_total(const struct tally *tally)
{
    int total = 0;

    for (int i = 0; i < tally->count; i++)
        total += tally->recent[i];
    return total;
}

struct tally board_tally_after(const struct seat *seat, const struct match *match)
{
    const struct position *end = &match->game.position;
    const struct standing *standing = standing_find(seat, end->rules.index);
    struct tally tally = {.owner = match->owner, .rules = end->rules.index};

    if (standing != NULL)
        tally = standing->tally;
    int before = tally_total(&tally);
    if (tally.count == TALLY_GAMES)
        memmove(tally.recent, tally.recent + 1, --tally.count * sizeof tally.recent[0]);
    tally.recent[tally.count++] = (uint16_t)end->score;

    if (standing == NULL || tally_total(&tally) != before)
        tally.total_at = match->ended_at;
    if (standing == NULL || end->score > tally.best) {
        tally.best = (uint16_t)end->score;
        tally.best_at = match->ended_at;
    }
    return tally;
}

static bool standing_leads_alone(struct boards *boards, const struct standing *standing)
{
    const struct board *board = &boards_pair(boards, &standing->tally)[BY_TOTAL];
    int total = standing->places[BY_TOTAL].value;

    return total > 0 && board_rank(board, total - 1) == 2;
}

bool boards_record(struct boards *boards, struct seat *seat, const struct tally *tally)
{
    struct standing *standing = standing_find(seat, tally->rules);
    bool listed = !seat->player->record.banned;
    bool led = false;

    if (standing == NULL) {
        standing = xcalloc(1, sizeof *standing);
        standing->seat = seat;
        SLIST_INSERT_HEAD(&seat->standings, standing, link);
    } else if (listed) {
        led = standing_leads_alone(boards, standing);
        standing_list(boards, standing, false);
    }
    standing->tally = *tally;
    standing->places[BY_TOTAL] =
        (struct place){.value = tally_total(tally), .since = tally->total_at, .standing = standing};
    standing->places[BY_BEST] =
        (struct place){.value = tally->best, .since = tally->best_at, .standing = standing};
    if (listed)
        standing_list(boards, standing, true);
    return listed && !led && standing_leads_alone(boards, standing);
}

void boards_list(struct boards *boards, struct player *player, bool listed)
{
    struct standing *standing;

    for (int bot = 0; bot < 2; bot++)
        SLIST_FOREACH (standing, &player->seats[bot].standings, link)
            standing_list(boards, standing, listed);
}

void boards_drop(struct boards *boards, struct player *player)
{
    if (!player->record.banned)
        boards_list(boards, player, false);
    for (int bot = 0; bot < 2; bot++) {
        struct seat *seat = &player->seats[bot];
        while (!SLIST_EMPTY(&seat->standings)) {
            struct standing *standing = SLIST_FIRST(&seat->standings);
            SLIST_REMOVE_HEAD(&seat->standings, link);
            free(standing);
        }
    }
}

void boards_free(struct boards *boards)
{
    for (size_t rules = 0; rules < RULES_COUNT; rules++) {
        for (int bot = 0; bot < 2; bot++) {
            struct board *pair = boards->pairs[rules][bot];
            for (int by = 0; pair != NULL && by < 2; by++)
                free(pair[by].counts);
            free(pair);
        }
    }
}

static struct top_row board_row(const struct board *board, const struct standing *standing,
                                enum measure by)
{
    int value = standing->places[by].value;

    return (struct top_row){board_rank(board, value), seat_who(standing->seat), value,
                            by == BY_TOTAL ? standing->tally.count : 1};
}

struct top_row boards_row(const struct boards *boards, const struct seat *seat, struct rules rules,
                          enum measure by)
{
    const struct standing *standing = standing_find(seat, rules.index);

    if (standing == NULL || seat->player->record.banned)
        return (struct top_row){0};
    return board_row(&boards->pairs[rules.index][seat->bot][by], standing, by);
}

int boards_size(const struct boards *boards, struct rules rules, bool bots)
{
    const struct board *pair = boards->pairs[rules.index][bots];

    return pair != NULL ? pair->size : 0;
}

void boards_top(const struct boards *boards, const struct seat *seat, struct reply_top *top)
{
    struct board *pair = boards->pairs[top->rules.index][top->bots];
    struct place *place;

    if (pair == NULL)
        return;
    top->players = pair->size;
    RB_FOREACH (place, places, &pair[top->by].places) {
        top->rows[top->count++] = board_row(&pair[top->by], place->standing, top->by);
        if (top->count == TOP_ROWS)
            break;
    }
    if (seat != NULL && seat->bot == top->bots)
        top->you = boards_row(boards, seat, top->rules, top->by);
}
