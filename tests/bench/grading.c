/* What it costs to grade a tournament of Mastermind, in CPU time: 30 entrants, 60 seeded games
 * each. One coach grades them all, from its first table on. That is compared with a sample of the
 * same games, each graded by a copy of a coach that has solved the opening and met no other game.
 */
#include <err.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/base.h"
#include "breakers.h"
#include "games/games.h"

enum { ENTRANTS = 30, GAMES = ENTRANTS * 60, SAMPLE = 60 };

static double cpu_ms(int who)
{
    struct rusage usage;

    getrusage(who, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e3 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e3;
}

static double time_shared(const struct trail *trails)
{
    double began = cpu_ms(RUSAGE_SELF);
    struct coach *coach = coach_new();
    struct review review;

    for (int i = 0; i < GAMES; i++)
        coach_review(coach, &trails[i], &review);
    coach_free(coach);
    return (cpu_ms(RUSAGE_SELF) - began) / GAMES;
}

/* The time of a process that reviews the game, or that does nothing if `trail` is NULL. */
static double time_copy(struct coach *coach, const struct trail *trail)
{
    double began = cpu_ms(RUSAGE_CHILDREN);
    struct review review;
    pid_t child = fork();

    if (child == 0) {
        if (trail != NULL)
            coach_review(coach, trail, &review);
        _exit(0);
    }
    if (child < 0 || waitpid(child, NULL, 0) != child)
        err(1, "cannot copy the coach");
    return cpu_ms(RUSAGE_CHILDREN) - began;
}

static double time_unshared(const struct trail *trails)
{
    struct coach *coach = coach_new();
    double total = 0;

    coach_par(coach, trails->positions[0].rules);
    for (int i = 0; i < GAMES; i += GAMES / SAMPLE)
        total += time_copy(coach, &trails[i]) - time_copy(coach, NULL);
    coach_free(coach);
    return total / SAMPLE;
}

int main(void)
{
    static const char *const names[] = {[BREAKER_FIXED] = "one fixed strategy",
                                        [BREAKER_RANDOM] = "any code that fits",
                                        [BREAKER_SLOPPY] = "sloppy play"};
    struct trail *trails = xcalloc(GAMES, sizeof *trails);
    struct rules rules;

    rules_parse("mastermind", &rules);
    for (size_t breaker = 0; breaker < COUNT_OF(names); breaker++) {
        for (int same = 0; same <= 1; same++) {
            for (int i = 0; i < GAMES; i++)
                breaker_play(&trails[i], breaker, rules, same ? i / ENTRANTS : i, (uint64_t)i);
            double shared = time_shared(trails);
            printf("  CPU a game, %-18s %-13s%10.2f ms  %7.3f x unshared\n", names[breaker],
                   same ? "same secrets" : "own secrets", shared, shared / time_unshared(trails));
        }
    }
    free(trails);
    return 0;
}
