/* The rate limit, on a clock that the test moves. */
#include "base/date.h"
#include "net/net.h"
#include "unit.h"

static const int rates[] = {1, 3, 7, 500, 10000};
static int64_t now = HOUR;

/* Linked in place of the real one. */
int64_t clock_steady(void)
{
    return now;
}

/* Runs lines for as long as none must wait, and returns how many. */
static int burst(struct throttle *throttle, int rate)
{
    int lines = 0;

    for (; throttle_delay(throttle, rate) == 0; lines++)
        throttle_spend(throttle, rate);
    return lines;
}

TEST(a_seconds_worth_runs_at_once_however_long_the_silence)
{
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        struct throttle throttle = {0};
        assert_int_equal(burst(&throttle, rates[i]), rates[i]);
        now += HOUR;
        assert_int_equal(burst(&throttle, rates[i]), rates[i]);
    }
}

TEST(the_delay_is_just_enough_for_one_more_line)
{
    struct throttle throttle = {0};

    burst(&throttle, 500);
    assert_int_equal(throttle_delay(&throttle, 500), SECOND / 500);
    now += SECOND / 500 - 1;
    assert_int_equal(burst(&throttle, 500), 0);
    now++;
    assert_int_equal(burst(&throttle, 500), 1);
}

TEST(a_client_that_never_stops_gets_the_rate)
{
    for (size_t i = 0; i < COUNT_OF(rates); i++) {
        struct throttle throttle = {0};
        int lines = 0;
        burst(&throttle, rates[i]);
        for (int64_t end = now + MINUTE; now < end; lines += burst(&throttle, rates[i]))
            now += throttle_delay(&throttle, rates[i]);
        assert_int_in_range(lines, 60 * rates[i], 60 * rates[i] + 1);
    }
}

TEST(a_rate_of_zero_is_no_limit)
{
    struct throttle throttle = {0};

    for (int i = 0; i < 10000; i++) {
        throttle_spend(&throttle, 0);
        assert_int_equal(throttle_delay(&throttle, 0), 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seconds_worth_runs_at_once_however_long_the_silence),
        cmocka_unit_test(the_delay_is_just_enough_for_one_more_line),
        cmocka_unit_test(a_client_that_never_stops_gets_the_rate),
        cmocka_unit_test(a_rate_of_zero_is_no_limit),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
