/* What the coach costs, in CPU time, so that a busy machine changes the figures little. */
#include <err.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#include "base/base.h"
#include "games/family.h"
#include "games/games.h"
#include "games/mastermind/mastermind.h"
#include "reference.h"

enum { GAMES = 20, HOUSE_GAMES = 200 };

/* The largest board, opened with guesses that tell little and so leave the most codes to count. */
#define LARGEST "mastermind-8x9x20"
static const char *const hard_games[] = {
    "11111111 11111111 11111111 11111111 11111111 11111111 11111111 11111111 11111111 11111111 "
    "11111111 11111111 11111111 11111111 11111111 11111111 11111111 11111111 11111111 11111111 ",
    "11111112 11111121 11111211 11112111 11121111 11211111 12111111 21111111 22222221 22222212 "
    "22222122 22221222 22212222 22122222 21222222 12222222 11112222 22221111 12121212 21212121 ",
    "12345678 12345678 21345678 21345678 12435678 12435678 12346578 12346578 12345687 12345687 "
    "12345679 12345679 12345678 12345678 12345678 12345678 12345678 12345678 12345678 12345678 ",
    "12345678 11223344 55667788 99112233 87654321 13579135 24682468 19283746 resign ",
};

static double cpu_ms(void)
{
    struct timespec now;

    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / 1e6;
}

static double peak_mib(void)
{
    struct rusage usage;

    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static void report(const char *what, const char *id, double value, const char *unit)
{
    printf("%-32s %-18s %9.1f %s\n", what, id, value, unit);
    fflush(stdout);
}

static struct rules rules_called(const char *id)
{
    struct rules rules;

    if (!rules_parse(id, &rules))
        errx(1, "unknown rules: %s", id);
    return rules;
}

static void start(struct game *game, const char *id, int number, const char *deal)
{
    uint8_t seed[SEED_BYTES] = {(uint8_t)number};

    if (!game_start(game, rules_called(id), seed, deal))
        errx(1, "bad deal: %s", deal);
}

/* Returns the time of the yahtzee table. */
static double bench_tables(struct coach *coach)
{
    double memory = peak_mib(), total = 0, yahtzee = 0;

    for (size_t i = 0; i < rules_named(); i++) {
        struct rules rules = rules_at(i);
        double began = cpu_ms();
        coach_par(coach, rules);
        double spent = cpu_ms() - began;
        report(family_of(rules) == &yams_family ? "table" : "opening", RULES_ID(rules), spent,
               "ms");
        total += spent;
        yahtzee = strcmp(RULES_ID(rules), "yahtzee") == 0 ? spent : yahtzee;
    }
    report("all tables and the opening", "", total, "ms");
    report("their memory", "", peak_mib() - memory, "MiB");
    return yahtzee;
}

static double time_review(struct coach *coach, const struct game *game)
{
    static struct trail trail;
    static struct review review;

    game_trail(game, &trail);
    double began = cpu_ms();
    coach_review(coach, &trail, &review);
    return cpu_ms() - began;
}

/* Careless play makes long games, and positions that the coach has not met. */
static void play_carelessly(struct game *game)
{
    struct rules rules = game->position.rules;

    while (!game_is_over(game)) {
        struct move move = {MOVE_GUESS};
        for (int peg = 0; family_of(rules) == &mastermind_family && peg < sizes_of(rules).pegs;
             peg++)
            move.value = 10 * move.value + 1 + (unsigned)random() % sizes_of(rules).colors;
        if (family_of(rules) == &yams_family && yams_of(&game->position)->rerolls > 0)
            move = (struct move){MOVE_REROLL, (unsigned)random() & ALL_DICE};
        else if (family_of(rules) == &yams_family)
            move = (struct move){MOVE_SCORE, (unsigned)random() % BOXES};
        game_play(game, move);
    }
}

static void bench_reviews(struct coach *coach, const char *id)
{
    double worst = 0;

    for (int i = 0; i < GAMES; i++) {
        struct game game;
        start(&game, id, i, "");
        play_carelessly(&game);
        worst = fmax(worst, time_review(coach, &game));
    }
    report("worst review", id, worst, "ms");
}

static double time_worst_hint(struct coach *coach, const struct game *game)
{
    static struct trail trail;
    double worst = 0;

    game_trail(game, &trail);
    for (int i = 0; i < trail.count; i++) {
        struct advice advice;
        double began = cpu_ms();
        coach_advise(coach, &trail.positions[i], &advice);
        worst = fmax(worst, cpu_ms() - began);
    }
    return worst;
}

/* The most codes with each number of tries left, on a coach that has met only the opening. */
static void bench_wasted_tries(void)
{
    struct game game;

    start(&game, "mastermind", 0, "3456");
    while (!game_is_over(&game))
        game_play(&game, (struct move){MOVE_GUESS, 1234});
    for (int hints = 0; hints <= 1; hints++) {
        struct coach *coach = coach_new();
        coach_par(coach, game.position.rules);
        report(hints ? "worst hint, one guess repeated" : "review, one guess repeated",
               "mastermind", hints ? time_worst_hint(coach, &game) : time_review(coach, &game),
               "ms");
        coach_free(coach);
    }
}

static void bench_largest_board(struct coach *coach)
{
    double hint = 0, review = 0;

    for (size_t i = 0; i < COUNT_OF(hard_games); i++) {
        struct game game;
        start(&game, LARGEST, 0, "23456791");
        if (!game_read_moves(&game, hard_games[i]))
            errx(1, "bad moves: %s", hard_games[i]);
        hint = fmax(hint, time_worst_hint(coach, &game));
        review = fmax(review, time_review(coach, &game));
    }
    report("worst review", LARGEST, review, "ms");
    report("worst hint", LARGEST, hint, "ms");
}

static void bench_recursion(struct coach *coach, double table)
{
    struct rules rules = rules_called("yahtzee");
    double began = cpu_ms();
    struct reference *reference = reference_new(rules);
    double par = reference_par(reference);
    double spent = cpu_ms() - began;

    reference_free(reference);
    if (fabs(par - coach_par(coach, rules)) > 1e-4)
        errx(1, "the recursion finds %f, and the table %f", par, coach_par(coach, rules));
    report("plain recursion", "yahtzee", spent, "ms");
    report("the table is faster by", "yahtzee", spent / table, "times");
}

static double house_skill(struct coach *coach, struct rules rules, enum house_level level,
                          int number)
{
    static struct trail trail;
    static struct review review;
    uint8_t whim[SEED_BYTES] = {(uint8_t)number, 1};
    struct game game;

    start(&game, RULES_ID(rules), number, "");
    while (!game_is_over(&game))
        game_play(&game, house_move(coach, level, &game.position, whim));
    game_trail(&game, &trail);
    coach_review(coach, &trail, &review);
    return review.skill;
}

static void bench_house(struct coach *coach, struct rules rules)
{
    for (enum house_level level = HOUSE_EASY; level < HOUSE_LEVELS; level++) {
        char what[32];
        double sum = 0;
        for (int i = 0; i < HOUSE_GAMES; i++)
            sum += house_skill(coach, rules, level, i);
        snprintf(what, sizeof what, "mean skill, %s house", house_level_name(level));
        report(what, RULES_ID(rules), sum / HOUSE_GAMES, "points");
    }
}

int main(void)
{
    struct coach *coach = coach_new();
    double table = bench_tables(coach);

    for (size_t i = 0; i < rules_named(); i++)
        bench_reviews(coach, RULES_ID(rules_at(i)));
    bench_wasted_tries();
    bench_largest_board(coach);
    bench_recursion(coach, table);
    for (size_t i = 0; i < rules_named(); i++)
        if (table_styles(rules_at(i)) != 0)
            bench_house(coach, rules_at(i));
    coach_free(coach);
    return 0;
}
