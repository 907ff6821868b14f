/* How far a mark can be trusted: how often the better of two simulated players has the higher
 * skill. All is seeded, so every run prints the same figures. doc/coach.md has them, with the
 * method. */
#include <err.h>
#include <math.h>
#include <stdio.h>

#include "base/base.h"
#include "games/family.h"
#include "games/games.h"
#include "games/mastermind/solver.h"

enum { POOL = 2000, CODE_POOL = 1000, TOURNAMENTS = 100000, GAMES_MAX = 100, TRUSTED_PERCENT = 95 };

static const int shown_games[] = {1, 3, 5, 10, 20};

/* A player, and the games that it has played. */
struct player {
    const char *name;
    unsigned slips; /* decisions in a hundred that are the easy house's */
    bool only_fits; /* the others are any code that fits the answers, and not the coach's move */
    int count;
    double skills[POOL], mark, moves;
};

static struct move fitting_guess(const struct position *position, uint64_t whim)
{
    static struct census census;

    census_take(&census, position);
    return (struct move){MOVE_GUESS, mastermind_code(census.sample[whim % (size_t)census.sampled],
                                                     sizes_of(position->rules).pegs)};
}

static void draw_seed(uint8_t seed[SEED_BYTES], uint64_t *chance)
{
    for (int i = 0; i < SEED_BYTES; i++)
        seed[i] = (uint8_t)scramble_next(chance);
}

static struct move choose(struct coach *coach, const struct player *player,
                          const struct position *position, uint64_t *chance)
{
    bool slips = scramble_next(chance) % 100 < player->slips;
    uint8_t whim[SEED_BYTES];

    if (!slips && player->only_fits)
        return fitting_guess(position, scramble_next(chance));
    draw_seed(whim, chance);
    return house_move(coach, slips ? HOUSE_EASY : HOUSE_PERFECT, position, whim);
}

static void play(struct coach *coach, struct rules rules, struct player *player, int count)
{
    static struct trail trail;
    static struct review review;
    uint64_t chance = 2 * player->slips + player->only_fits;

    player->count = count;
    player->mark = player->moves = 0;
    for (int i = 0; i < count; i++) {
        uint8_t seed[SEED_BYTES];
        struct game game;
        draw_seed(seed, &chance);
        game_start(&game, rules, seed, "");
        while (!game_is_over(&game))
            if (game_play(&game, choose(coach, player, &game.position, &chance)) != MOVE_OK)
                errx(1, "illegal move in %s", RULES_ID(rules));
        game_trail(&game, &trail);
        coach_review(coach, &trail, &review);
        player->skills[i] = review.skill;
        player->mark += 20 * review.skill / review.expected / count;
        player->moves += (double)game.move_count / count;
    }
}

static double any_skill(const struct player *player, uint64_t *chance)
{
    return player->skills[scramble_next(chance) % (size_t)player->count];
}

/* By number of games, the percentage of tournaments in which `better` leads. A tie counts half. */
static void duel(const struct player *better, const struct player *worse, double led[GAMES_MAX + 1])
{
    uint64_t chance = 0;

    for (int i = 0; i < TOURNAMENTS; i++) {
        double lead = 0;
        for (int games = 1; games <= GAMES_MAX; games++) {
            lead += any_skill(better, &chance);
            lead -= any_skill(worse, &chance);
            led[games] += (fabs(lead) < 1e-6 ? 50.0 : lead > 0 ? 100.0 : 0) / TOURNAMENTS;
        }
    }
}

static void report(struct rules rules, const struct player *better, const struct player *worse)
{
    double led[GAMES_MAX + 1] = {0};
    int needed = 1;

    duel(better, worse, led);
    printf("%-13s %-12s %4.1f  %-12s %4.1f %6.1f", RULES_ID(rules), better->name, better->mark,
           worse->name, worse->mark, worse->moves);
    for (size_t i = 0; i < COUNT_OF(shown_games); i++)
        printf(" %5.1f", led[shown_games[i]]);
    while (needed <= GAMES_MAX && led[needed] < TRUSTED_PERCENT)
        needed++;
    if (needed <= GAMES_MAX)
        printf(" %5d", needed);
    else
        printf("  >%d", GAMES_MAX);
    printf(" %9d\n", coach_games_to_trust(rules));
    fflush(stdout);
}

static void bench_close_players(struct coach *coach, struct rules rules, bool only_fits, int count)
{
    static struct player players[] = {{"slips 10%", 10}, {"slips 20%", 20}, {"slips 40%", 40}};

    for (size_t i = 0; i < COUNT_OF(players); i++) {
        players[i].only_fits = only_fits;
        play(coach, rules, &players[i], count);
    }
    report(rules, &players[0], &players[2]);
    report(rules, &players[1], &players[2]);
}

static void bench_codes(struct coach *coach, struct rules rules)
{
    static struct player careful = {"careful", 0, true}, forgetful = {"slips 100%", 100, true};

    bench_close_players(coach, rules, true, CODE_POOL);
    play(coach, rules, &careful, CODE_POOL);
    play(coach, rules, &forgetful, CODE_POOL);
    report(rules, &careful, &forgetful);
}

int main(void)
{
    struct coach *coach = coach_new();

    printf("%-13s %-12s mark  %-12s mark  moves", "rules", "better", "worse");
    for (size_t i = 0; i < COUNT_OF(shown_games); i++)
        printf(" %5d", shown_games[i]);
    printf("   %d%% suggested\n", TRUSTED_PERCENT);
    for (size_t i = 0; i < rules_named(); i++) {
        struct rules rules = rules_at(i);
        if (family_of(rules) == &mastermind_family)
            bench_codes(coach, rules);
        else if (!rules.endless)
            bench_close_players(coach, rules, false, POOL);
    }
    coach_free(coach);
    return 0;
}
