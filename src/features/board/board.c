/* A board is a tree, for the order, beside a Fenwick tree of counts by value, for the ranks. */
#include "features/board/board.h"

#include <stdlib.h>

#include "base/alloc.h"
#include "base/tree.h"
#include "games/game.h"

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
    return COMPARE(a->listing->scores.owner.player, b->listing->scores.owner.player);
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

static struct board *boards_pair(struct boards *boards, const struct scores *scores)
{
    struct board **pair = &boards->pairs[scores->rules][scores->owner.bot];

    if (*pair == NULL) {
        int best = game_bounds(rules_at(scores->rules)).score;
        *pair = xcalloc(2, sizeof **pair);
        (*pair)[BY_TOTAL].highest = RECENT_GAMES * best;
        (*pair)[BY_BEST].highest = best;
        for (int by = 0; by < 2; by++)
            (*pair)[by].counts = xcalloc((size_t)(*pair)[by].highest + 2, sizeof(int));
    }
    return *pair;
}

static void listing_list(struct boards *boards, struct listing *listing, bool listed)
{
    struct board *pair = boards_pair(boards, &listing->scores);

    for (int by = 0; by < 2; by++) {
        struct place *place = &listing->places[by];
        if (listed)
            RB_INSERT(places, &pair[by].places, place);
        else
            RB_REMOVE(places, &pair[by].places, place);
        board_count(&pair[by], place->value, listed ? 1 : -1);
    }
}

static struct listing *listing_find(const struct account *account, uint16_t rules)
{
    struct listing *listing;

    SLIST_FOREACH (listing, &account->listings, link)
        if (listing->scores.rules == rules)
            break;
    return listing;
}

static int scores_total(const struct scores *scores)
{
    int total = 0;

    for (int i = 0; i < scores->count; i++)
        total += scores->recent[i];
    return total;
}

struct scores board_scores_after(const struct account *account, const struct position *end,
                                 int64_t ended_at)
{
    const struct listing *listing = listing_find(account, end->rules.index);
    struct scores scores = {.owner = account_owner(account), .rules = end->rules.index};

    if (listing != NULL)
        scores = listing->scores;
    int before = scores_total(&scores);
    if (scores.count == RECENT_GAMES)
        memmove(scores.recent, scores.recent + 1, --scores.count * sizeof scores.recent[0]);
    scores.recent[scores.count++] = (uint16_t)end->score;

    if (listing == NULL || scores_total(&scores) != before)
        scores.total_at = ended_at;
    if (listing == NULL || end->score > scores.best) {
        scores.best = (uint16_t)end->score;
        scores.best_at = ended_at;
    }
    return scores;
}

static bool listing_leads_alone(struct boards *boards, const struct listing *listing)
{
    const struct board *board = &boards_pair(boards, &listing->scores)[BY_TOTAL];
    int total = listing->places[BY_TOTAL].value;

    return total > 0 && board_rank(board, total - 1) == 2;
}

bool boards_record(struct boards *boards, struct account *account, const struct scores *scores)
{
    struct listing *listing = listing_find(account, scores->rules);
    bool listed = !account->player->record.banned;
    bool led = false;

    if (listing == NULL) {
        listing = xcalloc(1, sizeof *listing);
        listing->account = account;
        SLIST_INSERT_HEAD(&account->listings, listing, link);
    } else if (listed) {
        led = listing_leads_alone(boards, listing);
        listing_list(boards, listing, false);
    }
    listing->scores = *scores;
    listing->places[BY_TOTAL] = (struct place){
        .value = scores_total(scores), .since = scores->total_at, .listing = listing};
    listing->places[BY_BEST] =
        (struct place){.value = scores->best, .since = scores->best_at, .listing = listing};
    if (listed)
        listing_list(boards, listing, true);
    return listed && !led && listing_leads_alone(boards, listing);
}

void boards_list(struct boards *boards, struct account *account, bool listed)
{
    struct listing *listing;

    SLIST_FOREACH (listing, &account->listings, link)
        listing_list(boards, listing, listed);
}

void boards_drop(struct boards *boards, struct account *account)
{
    if (account->player != NULL && !account->player->record.banned)
        boards_list(boards, account, false);
    while (!SLIST_EMPTY(&account->listings)) {
        struct listing *listing = SLIST_FIRST(&account->listings);
        SLIST_REMOVE_HEAD(&account->listings, link);
        free(listing);
    }
}

void boards_free(struct boards *boards)
{
    for (size_t rules = 0; rules < RULES_MAX; rules++) {
        for (int bot = 0; bot < 2; bot++) {
            struct board *pair = boards->pairs[rules][bot];
            for (int by = 0; pair != NULL && by < 2; by++)
                free(pair[by].counts);
            free(pair);
        }
    }
}

static struct top_row board_row(const struct board *board, const struct listing *listing,
                                enum measure by)
{
    int value = listing->places[by].value;

    return (struct top_row){board_rank(board, value), account_who(listing->account), value,
                            by == BY_TOTAL ? listing->scores.count : 1};
}

struct top_row boards_row(const struct boards *boards, const struct account *account,
                          struct rules rules, enum measure by)
{
    const struct listing *listing = listing_find(account, rules.index);

    if (listing == NULL || account->player->record.banned)
        return (struct top_row){0};
    return board_row(&boards->pairs[rules.index][account->bot][by], listing, by);
}

int boards_size(const struct boards *boards, struct rules rules, bool bots)
{
    const struct board *pair = boards->pairs[rules.index][bots];

    return pair != NULL ? pair->size : 0;
}

void boards_top(const struct boards *boards, const struct account *account, struct reply_top *top)
{
    struct board *pair = boards->pairs[top->rules.index][top->bots];
    struct place *place;

    if (pair == NULL)
        return;
    top->players = pair->size;
    RB_FOREACH (place, places, &pair[top->by].places) {
        top->rows[top->count++] = board_row(&pair[top->by], place->listing, top->by);
        if (top->count == TOP_ROWS)
            break;
    }
    if (account != NULL && account->bot == top->bots)
        top->you = boards_row(boards, account, top->rules, top->by);
}
