/* The boards against a plain recount of every result, after each of many random games and bans. */
#include <stdlib.h>

#include "chance.h"
#include "features/board/board.h"

enum { PLAYERS = 24, SETS = 2, STEPS = 2000 };

/* One account's results in one rule set, and when each value last changed. */
struct record {
    int count;
    int scores[STEPS];
    int value[BY_RATING], since[BY_RATING];
};

struct world {
    struct boards boards;
    struct rules rules[SETS];
    struct player players[PLAYERS];
    struct record records[PLAYERS][2][SETS];
};

static void record_add(struct record *record, int score, int now)
{
    int value[BY_RATING] = {[BY_SKILL] = (int)chance_below(3) * SKILL_PERFECT / 2};

    record->scores[record->count++] = score;
    for (int i = 0; i < record->count; i++) {
        if (i >= record->count - RECENT_GAMES)
            value[BY_TOTAL] += record->scores[i];
        if (record->scores[i] > value[BY_BEST])
            value[BY_BEST] = record->scores[i];
    }
    for (int by = 0; by < BY_RATING; by++) {
        if (record->count == 1 || value[by] != record->value[by])
            record->since[by] = now;
        record->value[by] = value[by];
    }
}

/* NULL if the player is not on that board. */
static const struct record *listed(const struct world *world, int player, bool bot, int set)
{
    const struct record *record = &world->records[player][bot][set];

    return record->count > 0 && !world->players[player].record.banned ? record : NULL;
}

struct recount {
    int size;
    int better;  /* have a higher value */
    int tied;    /* have the same, the player included */
    int earlier; /* reached it first */
};

static struct recount recount(const struct world *world, const struct record *own, bool bot,
                              int set, enum measure by)
{
    struct recount counts = {0};

    for (int i = 0; i < PLAYERS; i++) {
        const struct record *other = listed(world, i, bot, set);
        if (other == NULL)
            continue;
        counts.size++;
        counts.better += other->value[by] > own->value[by];
        counts.tied += other->value[by] == own->value[by];
        counts.earlier += other->value[by] == own->value[by] && other->since[by] < own->since[by];
    }
    return counts;
}

static void assert_row(struct top_row row, struct top_row expected)
{
    assert_int_equal(row.rank, expected.rank);
    assert_string_equal(row.who.name, expected.who.name);
    assert_int_equal(row.who.bot, expected.who.bot);
    assert_int_equal(row.value, expected.value);
    assert_int_equal(row.games, expected.games);
}

/* Checks the board as that player sees it, and the player's place on it. */
static void assert_place(const struct world *world, int player, bool bot, int set, enum measure by)
{
    const struct record *own = &world->records[player][bot][set];
    struct recount counts = recount(world, own, bot, set, by);
    struct reply_top top = {world->rules[set], by, bot};

    boards_top(&world->boards, &world->players[player].accounts[bot], &top);
    assert_int_equal(top.players, counts.size);
    assert_int_equal(boards_size(&world->boards, top.rules, bot, by), counts.size);
    assert_int_equal(top.count, counts.size < TOP_ROWS ? counts.size : TOP_ROWS);
    if (listed(world, player, bot, set) == NULL) {
        assert_int_equal(top.you.rank, 0);
        return;
    }
    int games = own->count < RECENT_GAMES ? own->count : RECENT_GAMES;
    struct top_row expected = {counts.better + 1,
                               {world->players[player].record.name, bot},
                               own->value[by],
                               by == BY_BEST ? 1 : games};
    assert_row(top.you, expected);
    if (counts.better + counts.earlier < TOP_ROWS)
        assert_row(top.rows[counts.better + counts.earlier], expected);
}

static bool leads_alone(const struct world *world, int player, bool bot, int set)
{
    const struct record *own = listed(world, player, bot, set);
    enum measure by = set == 0 ? BY_TOTAL : BY_SKILL;

    if (own == NULL || own->value[by] == 0)
        return false;
    struct recount counts = recount(world, own, bot, set, by);
    return counts.better == 0 && counts.tied == 1;
}

/* Few different scores make many ties, and the extremes reach both ends of a board. */
static void world_finish_game(struct world *world, int player, bool bot, int set, int now)
{
    struct account *account = &world->players[player].accounts[bot];
    struct record *record = &world->records[player][bot][set];
    int best = game_bounds(world->rules[set]).score;
    int score = player == 0 ? best : (int)chance_below(3) * best / 2;
    struct ranked_game game = {now, now, account_owner(account), world->rules[set].index,
                               (uint16_t)score};
    struct scores scores = boards_scores(account, game.rules);
    bool led = leads_alone(world, player, bot, set);

    record_add(record, score, now);
    scores_add(&scores, &game);
    scores.skill = (struct recent_skill){(uint16_t)record->value[BY_SKILL], scores.count,
                                         record->since[BY_SKILL]};
    assert_int_equal(boards_record(&world->boards, account, &scores),
                     !led && leads_alone(world, player, bot, set));
}

static struct world *world_new(void)
{
    struct world *world = xcalloc(1, sizeof *world);

    world->rules[0] = unit_rules("mastermind-4x6x9");
    world->rules[1] = unit_rules("yahtzee");
    for (int i = 0; i < PLAYERS; i++) {
        struct player *player = &world->players[i];
        player->record = (struct player_record){.id = i + 1, .name = {'p', (char)('a' + i)}};
        for (int bot = 0; bot < 2; bot++)
            player->accounts[bot] = (struct account){.player = player, .bot = bot};
    }
    return world;
}

TEST(the_boards_equal_a_plain_recount)
{
    struct world *world = world_new();

    for (int now = 1; now <= STEPS; now++) {
        int who = (int)chance_below(PLAYERS);
        bool bot = chance_below(4) == 0;
        int set = (int)chance_below(SETS);
        struct player *player = &world->players[who];

        if (chance_below(player->record.banned ? 3 : 20) == 0) {
            for (int i = 0; i < 2; i++)
                boards_list(&world->boards, &player->accounts[i], player->record.banned);
            player->record.banned = !player->record.banned;
        } else {
            world_finish_game(world, who, bot, set, now);
        }
        for (int i = 0; i < PLAYERS; i++)
            for (int by = 0; by < BY_RATING; by++)
                assert_place(world, i, bot, set, by);
    }
    for (int i = 0; i < PLAYERS; i++)
        for (int bot = 0; bot < 2; bot++)
            boards_drop(&world->boards, &world->players[i].accounts[bot]);
    assert_int_equal(boards_size(&world->boards, world->rules[0], false, BY_TOTAL), 0);
    boards_free(&world->boards);
    free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_boards_equal_a_plain_recount)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
