/* What a cup's matches add up to, and the draw that follows from them. */
#include "features/tournament/private.h"

static bool is_knockout(const struct tournament *cup)
{
    return cup->record.pairing == PAIRING_KNOCKOUT;
}

static bool side_awaits_grade(const struct side *side)
{
    return side->entry != NULL && side->played && isnan(side->skill);
}

int match_winner(const struct tournament *cup, const struct match *match)
{
    const struct side *first = &match->sides[0], *second = &match->sides[1];

    if (match->outcome == OUTCOME_FIRST || match->outcome == OUTCOME_SECOND)
        return match->outcome == OUTCOME_SECOND;
    if (match->outcome != OUTCOME_DRAW || !is_knockout(cup) || side_awaits_grade(first) ||
        side_awaits_grade(second))
        return -1;
    if (first->entry == NULL || second->entry == NULL)
        return first->entry == NULL;
    return first->skill != second->skill ? second->skill > first->skill
                                         : second->entry->cup.seed < first->entry->cup.seed;
}

bool match_is_over(const struct tournament *cup, const struct match *match)
{
    if (match->outcome == OUTCOME_PENDING)
        return match->sides[0].entry == NULL && match->sides[1].entry == NULL;
    return match->outcome != OUTCOME_DRAW || !is_knockout(cup) || match_winner(cup, match) >= 0;
}

bool cup_round_is_over(const struct tournament *cup)
{
    for (int i = cup->cup.count; i-- > cup->cup.first;)
        if (!match_is_over(cup, &cup->cup.matches[i]))
            return false;
    return true;
}

static void match_tally(const struct tournament *cup, const struct match *match)
{
    int winner = match_winner(cup, match);

    for (int i = 0; i < 2 && match_is_over(cup, match); i++) {
        const struct side *side = &match->sides[i];
        struct entry *entry = side->entry;
        if (entry == NULL)
            continue;
        entry->cup.halves += winner == i ? 2 : winner < 0 && match->outcome == OUTCOME_DRAW;
        entry->cup.had_bye |= match->table[0] == '\0';
        entry->cup.out |= is_knockout(cup) && winner != i;
        entry->live.games += side->played;
        entry->live.score += side->score;
        if (side->played && !isnan(side->skill))
            entry->live.skill += llround(side->skill * SKILL_UNITS);
        if (side->whole && !isnan(side->skill)) {
            entry->cup.skill += side->skill;
            entry->cup.luck += side->score - side->skill;
            entry->cup.graded++;
        }
    }
}

void cup_tally(const struct tournament *cup)
{
    struct entry *entry;

    if (cup->cup.tallied || !is_cup(&cup->record) || TAILQ_EMPTY(&cup->entries))
        return;
    TAILQ_FOREACH (entry, &cup->entries, in_tournament) {
        entry->cup = (struct cup_standing){.seed = entry->cup.seed,
                                           .out = is_knockout(cup) && cup->cup.round > 0 &&
                                                  entry->cup.seed == 0};
        entry->live = (struct totals){.attempt = 1};
    }
    for (int n = 0; n < cup->cup.count; n++)
        match_tally(cup, &cup->cup.matches[n]);
    for (int n = 0; n < cup->cup.count && !is_knockout(cup); n++) {
        const struct match *match = &cup->cup.matches[n];
        for (int i = 0;
             i < 2 && match->outcome != OUTCOME_PENDING && match->outcome != OUTCOME_VOID; i++) {
            const struct entry *rival = match->sides[match->table[0] != '\0' ? !i : i].entry;
            if (match->sides[i].entry != NULL && rival != NULL)
                match->sides[i].entry->cup.tiebreak += rival->cup.halves;
        }
    }
    struct tournament *same = TAILQ_FIRST(&cup->entries)->tournament; /* the totals are a cache */
    same->cup.tallied = true;
    ranking_reset(same);
}

void cup_add_match(struct tournament *cup, const struct match *added)
{
    cup->cup.matches = xgrow(cup->cup.matches, (size_t)cup->cup.count, sizeof *added);
    struct match *match = &cup->cup.matches[cup->cup.count++];

    *match = *added;
    if (match->round != cup->cup.round)
        cup->cup.first = match->number;
    cup->cup.round = match->round;
    cup->cup.tallied = false;
    for (int i = 0; i < 2; i++) {
        struct side *side = &match->sides[i];
        const struct account *account = players_account(
            players_of(cup->server), (struct owner){side->player, cup->record.bots});
        side->entry = account != NULL ? account_entry_in(account, cup->record.id) : NULL;
        cup->cup.ungraded += side_awaits_grade(side);
        if (side->entry != NULL && is_knockout(cup) && match->round == 1)
            side->entry->cup.seed = pairing_seed_at(2 * match->number + i, 1 << cup->record.rounds);
    }
}

static bool entry_is_in(const struct entry *entry)
{
    return entry != NULL && entry_is_seated(entry) && !entry->account->player->record.banned;
}

/* One who plays at another table is as good as absent. */
static bool entry_is_here(const struct entry *entry)
{
    return entry_is_in(entry) && entry->account->client != NULL &&
           !(account_is_held(entry->account) &&
             account_table(entry->account)->state == TABLE_RUNNING);
}

static int cup_count(const struct tournament *cup, bool (*counts)(const struct entry *))
{
    const struct entry *entry;
    int count = 0;

    TAILQ_FOREACH (entry, &cup->entries, in_tournament)
        count += counts(entry);
    return count;
}

int cup_present(const struct tournament *cup)
{
    return cup_count(cup, entry_is_here);
}

int cup_rounds(const struct tournament *cup)
{
    int rounds = 1;

    if (cup->record.rounds > 0)
        return cup->record.rounds;
    for (int players = cup_count(cup, entry_is_in); 1 << rounds < players;)
        rounds++;
    return rounds;
}

struct contender {
    struct entry *entry;
    double rating;
};

static int contender_compare(const void *left, const void *right)
{
    const struct contender *a = left, *b = right;

    if (a->entry->cup.halves != b->entry->cup.halves)
        return b->entry->cup.halves - a->entry->cup.halves;
    if (a->entry->cup.tiebreak != b->entry->cup.tiebreak)
        return b->entry->cup.tiebreak - a->entry->cup.tiebreak;
    return a->rating != b->rating ? COMPARE(b->rating, a->rating)
                                  : COMPARE(a->entry->record.joined_at, b->entry->record.joined_at);
}

/* The best first, to be freed. */
static struct contender *cup_contenders(const struct tournament *cup,
                                        bool (*counts)(const struct entry *), int *count)
{
    struct contender *all = xcalloc((size_t)cup->size, sizeof *all);
    struct entry *entry;

    *count = 0;
    TAILQ_FOREACH (entry, &cup->entries, in_tournament)
        if (counts(entry))
            all[(*count)++] = (struct contender){
                entry,
                rating_at(boards_scores(entry->account, cup->record.rules.index).rating, 0).value};
    qsort(all, (size_t)*count, sizeof *all, contender_compare);
    return all;
}

/* Either may be NULL. Whoever has no rival, or none who is here, wins without playing. */
static void draw_match(struct tournament *cup, struct match *matches, int *count,
                       const struct entry *first, const struct entry *second)
{
    struct match *match = &matches[*count];
    bool stands[] = {first != NULL && (second == NULL || entry_is_here(first)),
                     second != NULL && (first == NULL || entry_is_here(second))};

    *match = (struct match){cup->cup.count + (*count)++, cup->cup.round + 1,
                            .sides = {{first != NULL ? first->record.player : 0, .skill = NAN},
                                      {second != NULL ? second->record.player : 0, .skill = NAN}}};
    if (stands[0] && stands[1])
        hosts_make_id(cup->server, match->table);
    else
        match->outcome = stands[0] ? OUTCOME_FIRST : stands[1] ? OUTCOME_SECOND : OUTCOME_VOID;
}

static void draw_knockout(struct tournament *cup, struct match *matches, int *count)
{
    int size = cup->cup.round == 0 ? 1 << cup_rounds(cup) : cup->cup.count - cup->cup.first,
        players;
    struct contender *seeds = cup_contenders(cup, entry_is_in, &players);

    for (int place = 0; place + 1 < size; place += 2) {
        const struct entry *entries[2];
        for (int i = 0; i < 2; i++) {
            const struct match *before =
                cup->cup.round > 0 ? &cup->cup.matches[cup->cup.first + place + i] : NULL;
            int index =
                before != NULL ? match_winner(cup, before) : pairing_seed_at(place + i, size) - 1;
            entries[i] = before != NULL    ? (index >= 0 ? before->sides[index].entry : NULL)
                         : index < players ? seeds[index].entry
                                           : NULL;
        }
        draw_match(cup, matches, count, entries[0], entries[1]);
    }
    free(seeds);
}

/* Without the contender at `bye`, unless that is `players`. */
static bool draw_pairs(struct tournament *cup, const struct contender *all, int players, int bye,
                       struct match *matches, int *count)
{
    size_t size = (size_t)(players - (bye < players));
    int *points = xcalloc(size, sizeof(int)), *rivals = xcalloc(size, sizeof(int));
    bool *met = xcalloc(size * size, sizeof(bool));
    struct entry *entry;

    TAILQ_FOREACH (entry, &cup->entries, in_tournament)
        entry->cup.place = -1;
    for (int i = 0; i < (int)size; i++) {
        all[i + (i >= bye)].entry->cup.place = i;
        points[i] = all[i + (i >= bye)].entry->cup.halves;
    }
    for (int n = 0; n < cup->cup.count; n++) {
        const struct side *sides = cup->cup.matches[n].sides;
        const struct entry *a = sides[0].entry, *b = sides[1].entry;
        if (a != NULL && b != NULL && a->cup.place >= 0 && b->cup.place >= 0)
            met[(size_t)a->cup.place * size + (size_t)b->cup.place] =
                met[(size_t)b->cup.place * size + (size_t)a->cup.place] = true;
    }
    bool paired = pairing_swiss(points, met, (int)size, rivals);
    for (int i = 0; paired && i < (int)size; i++)
        if (rivals[i] > i)
            draw_match(cup, matches, count, all[i + (i >= bye)].entry,
                       all[rivals[i] + (rivals[i] >= bye)].entry);
    if (paired && bye < players)
        draw_match(cup, matches, count, all[bye].entry, NULL);
    free(points);
    free(rivals);
    free(met);
    return paired;
}

static void draw_swiss(struct tournament *cup, struct match *matches, int *count)
{
    int players;
    struct contender *all = cup_contenders(cup, entry_is_here, &players);

    if (players % 2 == 0)
        draw_pairs(cup, all, players, players, matches, count);
    for (int bye = players - 1; players % 2 == 1 && players > 1 && bye >= 0; bye--)
        if (!all[bye].entry->cup.had_bye && draw_pairs(cup, all, players, bye, matches, count))
            break;
    free(all);
}

struct match *cup_draw(struct tournament *cup, int *count)
{
    struct match *matches = xcalloc((size_t)MAX(cup->size, cup->cup.count) + 1, sizeof *matches);

    *count = 0;
    cup_tally(cup);
    if (cup->cup.round < cup_rounds(cup))
        (is_knockout(cup) ? draw_knockout : draw_swiss)(cup, matches, count);
    return matches;
}

void cup_seed(const struct tournament_record *cup, int number, int side, uint8_t seed[SEED_BYTES])
{
    deck_derive_seed(seed, cup->seed, cup_style(cup) == TABLE_RACE ? 0 : (uint32_t)side,
                     number + 1);
}
