/* Glicko-2 against its author's example, and on players of known strength. */
#include "features/board/board.h"
#include "unit.h"

static void glickman_s_example_comes_out(void **state)
{
    struct rating rivals[] = {{1400, 30}, {1550, 100}, {1700, 300}};
    struct rating after =
        rating_after((struct rating){1500, 200, 0.06}, rivals, (double[]){1, 0, 0}, 3);

    assert_true(fabs(after.value - 1464.06) < 0.02);
    assert_true(fabs(after.deviation - 151.52) < 0.01);
    assert_true(fabs(after.volatility - 0.05999) < 0.00001);
}

static void the_deviation_grows_by_whole_weeks_up_to_a_newcomer_s(void **state)
{
    struct rating stored = {1600, 50, 0.06, 9, DAY};

    assert_true(rating_at(stored, 7 * DAY).deviation == 50);
    assert_true(fabs(rating_at(stored, 15 * DAY).deviation - 52.13) < 0.01);
    assert_true(rating_at(stored, 20000 * DAY).deviation == 350);
}

enum { PLAYERS = 200 };

static double share_in_order(const struct rating *ratings)
{
    int right = 0;

    for (int a = 0; a < PLAYERS; a++)
        for (int b = a + 1; b < PLAYERS; b++)
            right += ratings[a].value < ratings[b].value;
    return 100.0 * right / (PLAYERS * (PLAYERS - 1) / 2.0);
}

/* True strengths are spread evenly over 600 points. In each round everyone has one duel, against a
 * rival drawn by lot. doc/tables.md has the figures that this prints. */
static void ratings_put_200_players_in_order(void **state)
{
    unsigned short seed[3] = {2, 0, 27};
    struct rating ratings[PLAYERS];
    int order[PLAYERS];

    for (int i = 0; i < PLAYERS; i++) {
        ratings[i] = rating_at((struct rating){0}, 0);
        order[i] = i;
    }
    for (int round = 1; round <= 100; round++) {
        for (int i = PLAYERS - 1; i > 0; i--) {
            int other = (int)(nrand48(seed) % (i + 1)), moved = order[i];
            order[i] = order[other];
            order[other] = moved;
        }
        for (int i = 0; i < PLAYERS; i += 2) {
            int a = order[i], b = order[i + 1];
            double won = erand48(seed) < 1 / (1 + pow(10, 3.0 * (b - a) / 400));
            struct rating before = ratings[a];
            ratings[a] = rating_after(before, &ratings[b], &won, 1);
            ratings[b] = rating_after(ratings[b], &before, &(double){1 - won}, 1);
        }
        if (round == 5 || round % 10 == 0)
            printf("# after %d tables, %.0f%% of pairs are in order\n", round,
                   share_in_order(ratings));
        assert_true(round != 20 || share_in_order(ratings) > 80);
    }
    assert_true(share_in_order(ratings) > 88);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(glickman_s_example_comes_out),
        cmocka_unit_test(the_deviation_grows_by_whole_weeks_up_to_a_newcomer_s),
        cmocka_unit_test(ratings_put_200_players_in_order),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
