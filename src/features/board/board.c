/* A board is a tree, for the order, beside a Fenwick tree of counts by value, for the ranks. */
#include "features/board/board.h"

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

const char *measure_name(enum measure by)
{
    static const char *const names[] = {"total", "best", "skill"};

    return names[by];
}

enum measure measure_main(struct rules rules)
{
    return !rules.endless && coach_can_mark(rules) ? BY_SKILL : BY_TOTAL;
}

bool measure_exists(struct rules rules, enum measure by)
{
    return by != BY_SKILL || measure_main(rules) == BY_SKILL;
}

static struct board *boards_set(struct boards *boards, const struct scores *scores)
{
    struct board **set = &boards->sets[scores->rules][scores->owner.bot];

    if (*set == NULL) {
        int best = game_bounds(rules_at(scores->rules)).score;
        *set = xcalloc(MEASURES, sizeof **set);
        (*set)[BY_TOTAL].highest = RECENT_GAMES * best;
        (*set)[BY_BEST].highest = best;
        (*set)[BY_SKILL].highest = SKILL_PERFECT;
        for (int by = 0; by < MEASURES; by++)
            (*set)[by].counts = xcalloc((size_t)(*set)[by].highest + 2, sizeof(int));
    }
    return *set;
}

/* The games behind its value on that board. With none, it has no place there. */
static int listing_games(const struct listing *listing, enum measure by)
{
    return by == BY_SKILL   ? listing->scores.skill.games
           : by == BY_TOTAL ? listing->scores.count
                            : 1;
}

static void listing_list(struct boards *boards, struct listing *listing, bool listed)
{
    struct board *set = boards_set(boards, &listing->scores);

    for (int by = 0; by < MEASURES; by++) {
        struct place *place = &listing->places[by];
        if (listing_games(listing, by) == 0)
            continue;
        if (listed)
            RB_INSERT(places, &set[by].places, place);
        else
            RB_REMOVE(places, &set[by].places, place);
        board_count(&set[by], place->value, listed ? 1 : -1);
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

struct scores boards_scores(const struct account *account, uint16_t rules)
{
    const struct listing *listing = listing_find(account, rules);

    return listing != NULL ? listing->scores : (struct scores){0};
}

static bool listing_leads_alone(struct boards *boards, const struct listing *listing)
{
    enum measure by = measure_main(rules_at(listing->scores.rules));
    int value = listing->places[by].value;

    return value > 0 && board_rank(&boards_set(boards, &listing->scores)[by], value - 1) == 2;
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
    listing->places[BY_SKILL] = (struct place){
        .value = scores->skill.value, .since = scores->skill.since, .listing = listing};
    if (listed)
        listing_list(boards, listing, true);
    return listed && !led && listing_leads_alone(boards, listing);
}

static void listing_unqueue(struct boards *boards, struct listing *listing)
{
    if (listing->queued)
        TAILQ_REMOVE(&boards->ungraded, listing, in_ungraded);
    listing->queued = false;
}

void boards_queue(struct boards *boards, struct account *account, uint16_t rules, bool urgent)
{
    struct listing *listing = listing_find(account, rules);

    if (listing->scores.ungraded_at == 0 || !measure_exists(rules_at(rules), BY_SKILL) ||
        (listing->queued && !urgent))
        return;
    listing_unqueue(boards, listing);
    if (urgent)
        TAILQ_INSERT_HEAD(&boards->ungraded, listing, in_ungraded);
    else
        TAILQ_INSERT_TAIL(&boards->ungraded, listing, in_ungraded);
    listing->queued = true;
}

const struct scores *boards_next_ungraded(struct boards *boards)
{
    struct listing *listing = TAILQ_FIRST(&boards->ungraded);

    if (listing == NULL)
        return NULL;
    listing_unqueue(boards, listing);
    return &listing->scores;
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
        listing_unqueue(boards, listing);
        free(listing);
    }
}

void boards_free(struct boards *boards)
{
    for (size_t rules = 0; rules < RULES_MAX; rules++) {
        for (int bot = 0; bot < 2; bot++) {
            struct board *set = boards->sets[rules][bot];
            for (int by = 0; set != NULL && by < MEASURES; by++)
                free(set[by].counts);
            free(set);
        }
    }
}

static struct top_row board_row(const struct board *board, const struct listing *listing,
                                enum measure by)
{
    int value = listing->places[by].value;

    return (struct top_row){board_rank(board, value), account_who(listing->account), value,
                            listing_games(listing, by)};
}

struct top_row boards_row(const struct boards *boards, const struct account *account,
                          struct rules rules, enum measure by)
{
    const struct listing *listing = listing_find(account, rules.index);

    if (listing == NULL || account->player->record.banned || listing_games(listing, by) == 0)
        return (struct top_row){0};
    return board_row(&boards->sets[rules.index][account->bot][by], listing, by);
}

int boards_size(const struct boards *boards, struct rules rules, bool bots, enum measure by)
{
    const struct board *set = boards->sets[rules.index][bots];

    return set != NULL ? set[by].size : 0;
}

void boards_top(const struct boards *boards, const struct account *account, struct reply_top *top)
{
    struct board *set = boards->sets[top->rules.index][top->bots];
    struct place *place;

    if (set == NULL)
        return;
    top->players = set[top->by].size;
    RB_FOREACH (place, places, &set[top->by].places) {
        top->rows[top->count++] = board_row(&set[top->by], place->listing, top->by);
        if (top->count == TOP_ROWS)
            break;
    }
    if (account != NULL && account->bot == top->bots)
        top->you = boards_row(boards, account, top->rules, top->by);
}
