/* Glicko-2, by the steps of Mark Glickman's "Example of the Glicko-2 system". */
#include "features/board/board.h"

#define START 1500.0
#define START_DEVIATION 350.0
#define START_VOLATILITY 0.06
#define TAU 0.5
#define SCALE 173.7178
#define TOLERANCE 0.000001

struct rating rating_at(struct rating stored, int64_t date)
{
    int64_t weeks = MAX(date - stored.rated_at, 0) / (7 * DAY);

    if (stored.tables == 0)
        return (struct rating){START, START_DEVIATION, START_VOLATILITY};
    stored.deviation = fmin(
        hypot(stored.deviation, SCALE * stored.volatility * sqrt((double)weeks)), START_DEVIATION);
    return stored;
}

struct period {
    double delta_squared, spread; /* the latter is phi squared, plus the variance */
    double start;                 /* the logarithm of the old volatility's square */
};

static double period_slope(const struct period *period, double x)
{
    double sum = period->spread + exp(x);

    return exp(x) * (period->delta_squared - sum) / (2 * sum * sum) -
           (x - period->start) / (TAU * TAU);
}

/* The root of that function, by the Illinois method. */
static double period_volatility(const struct period *period)
{
    double a = period->start, b = a - TAU;

    if (period->delta_squared > period->spread)
        b = log(period->delta_squared - period->spread);
    else
        while (period_slope(period, b) < 0)
            b -= TAU;
    double at_a = period_slope(period, a), at_b = period_slope(period, b);
    while (fabs(b - a) > TOLERANCE) {
        double c = a + (a - b) * at_a / (at_b - at_a), at_c = period_slope(period, c);
        if (at_c * at_b <= 0) {
            a = b;
            at_a = at_b;
        } else {
            at_a /= 2;
        }
        b = c;
        at_b = at_c;
    }
    return exp(a / 2);
}

struct rating rating_after(struct rating own, const struct rating *rivals, const double *results,
                           int count)
{
    double phi = own.deviation / SCALE, information = 0, surprise = 0;

    for (int i = 0; i < count; i++) {
        double g = 1 / sqrt(1 + 3 * pow(rivals[i].deviation / SCALE / M_PI, 2));
        double expected = 1 / (1 + exp(-g * (own.value - rivals[i].value) / SCALE));
        information += g * g * expected * (1 - expected);
        surprise += g * (results[i] - expected);
    }
    struct period period = {pow(surprise / information, 2), phi * phi + 1 / information,
                            2 * log(own.volatility)};
    own.volatility = period_volatility(&period);
    phi = 1 / sqrt(1 / (phi * phi + own.volatility * own.volatility) + information);
    own.value += SCALE * phi * phi * surprise;
    own.deviation = SCALE * phi;
    own.tables++;
    return own;
}
