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
    static const char *const names[] = {"total", "best", "skill", "rating", "daily"};

    return names[by];
}

enum measure measure_main(struct rules rules)
{
    return !rules.endless && coach_can_mark(rules) ? BY_SKILL : BY_TOTAL;
}

bool rules_are_daily(struct rules rules)
{
    return strcmp(RULES_ID(rules), game_family_name(rules)) == 0;
}

/* To know the secret of a daily game would help, where to know its dice does not. */
bool measure_exists(struct rules rules, enum measure by)
{
    if (by == BY_DAILY)
        return rules_are_daily(rules) && !family_of(rules)->winnable;
    if (by == BY_RATING)
        return table_styles(rules) != 0;
    return by != BY_SKILL || measure_main(rules) == BY_SKILL;
}

void boards_turn_day(struct boards *boards, int day)
{
    if (day == boards->day)
        return;
    for (size_t rules = 0; rules < rules_named(); rules++) {
        for (int bot = 0; bot < 2 && measure_exists(rules_at(rules), BY_DAILY); bot++) {
            struct board *set = boards->sets[rules][bot];
            if (set == NULL)
                continue;
            RB_INIT(&set[BY_DAILY].places);
            memset(set[BY_DAILY].counts, 0, ((size_t)set[BY_DAILY].highest + 2) * sizeof(int));
            set[BY_DAILY].size = 0;
        }
    }
    boards->days++;
    boards->day = day;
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
        (*set)[BY_RATING].highest = RATING_MAX;
        (*set)[BY_DAILY].highest =
            measure_exists(rules_at(scores->rules), BY_DAILY) ? 100 * best : 0;
        for (int by = 0; by < MEASURES; by++)
            (*set)[by].counts = xcalloc((size_t)(*set)[by].highest + 2, sizeof(int));
    }
    return *set;
}

/* The games behind its value on that board. With none, it has no place there. */
static int listing_games(const struct boards *boards, const struct listing *listing,
                         enum measure by)
{
    const struct scores *scores = &listing->scores;
    const int games[MEASURES] = {
        [BY_TOTAL] = scores->count,
        [BY_BEST] = scores->count > 0,
        [BY_SKILL] = scores->skill.games,
        [BY_RATING] = scores->rating.tables >= RATED_TABLES_LISTED ? scores->rating.tables : 0,
        [BY_DAILY] = scores->daily.since != 0 && scores->daily.days == boards->days,
    };

    return games[by];
}

static void listing_list(struct boards *boards, struct listing *listing, bool listed)
{
    struct board *set = boards_set(boards, &listing->scores);

    for (int by = 0; by < MEASURES; by++) {
        struct place *place = &listing->places[by];
        if (listing_games(boards, listing, by) == 0)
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

    return listing != NULL ? listing->scores : (struct scores){account_owner(account), rules};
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
    listing->places[BY_RATING] = (struct place){.value = rating_shown(scores->rating),
                                                .since = scores->rating.rated_at,
                                                .listing = listing};
    listing->places[BY_DAILY] = (struct place){
        .value = scores->daily.value, .since = scores->daily.since, .listing = listing};
    if (listed)
        listing_list(boards, listing, true);
    return listed && !led && listing_leads_alone(boards, listing);
}

void boards_rate(struct boards *boards, struct account *account, uint16_t rules,
                 struct rating rating)
{
    struct scores scores = boards_scores(account, rules);

    scores.rating = rating;
    boards_record(boards, account, &scores);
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

static struct top_row board_row(const struct boards *boards, const struct board *board,
                                const struct listing *listing, enum measure by)
{
    int value = listing->places[by].value;

    return (struct top_row){board_rank(board, value), account_who(listing->account), value,
                            listing_games(boards, listing, by)};
}

struct top_row boards_row(const struct boards *boards, const struct account *account,
                          struct rules rules, enum measure by)
{
    const struct listing *listing = listing_find(account, rules.index);

    if (listing == NULL || account->player->record.banned ||
        listing_games(boards, listing, by) == 0)
        return (struct top_row){0};
    return board_row(boards, &boards->sets[rules.index][account->bot][by], listing, by);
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
        top->rows[top->count++] = board_row(boards, &set[top->by], place->listing, top->by);
        if (top->count == TOP_ROWS)
            break;
    }
    if (account != NULL && account->bot == top->bots)
        top->you = boards_row(boards, account, top->rules, top->by);
}
