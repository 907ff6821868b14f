/* The exercise `compare`: the answer to a guess. A pair is a secret's digits, then a guess's. */
#include "games/mastermind/mastermind.h"

enum { PEGS = 4, COLORS = 6, PAIR = 2 * PEGS };

/* A pattern is a pair but for the names of its colors. Every way to count a digit twice, or not at
 * all, shows in one of them. */
enum { PATTERNS = 4111, PAIRS = 5000 };

static const uint32_t examples[] = {12134516, 12134562, 12134512, 12134156, 12134151, 42135243};

static void compare_case(const uint8_t pair[PAIR], struct exercise_case *out)
{
    struct marks marks = mastermind_compare(pair, pair + PEGS, PEGS);

    snprintf(out->question, QUESTION_SIZE, "compare %d", PEGS);
    for (int i = 0; i < PAIR; i++)
        strlcat(out->question, (char[]){' ', (char)('0' + pair[i]), 0}, QUESTION_SIZE);
    strlcpy(out->answer, (char[]){(char)('0' + marks.exact), ' ', (char)('0' + marks.misplaced), 0},
            ANSWER_SIZE);
}

static void compare_example(int variant, int index, const uint8_t seed[SEED_BYTES],
                            struct exercise_case *out)
{
    uint8_t pair[PAIR];

    mastermind_digits(examples[index], PAIR, pair);
    compare_case(pair, out);
}

/* The ways to end a pattern that has used so many colors. */
static int compare_endings(int left, int used)
{
    int ways[COLORS + 2] = {0};

    for (int i = 1; i <= COLORS; i++)
        ways[i] = 1;
    while (left-- > 0)
        for (int i = 1; i <= COLORS; i++)
            ways[i] = i * ways[i] + ways[i + 1];
    return ways[used];
}

/* The pattern of that rank in the dictionary's order, with its colors named by `draw`. */
static void compare_pattern(int rank, uint64_t draw, uint8_t pair[PAIR])
{
    uint8_t names[COLORS] = {0};
    int used = 1;

    for (unsigned i = 0; i < COLORS; draw /= ++i) {
        names[i] = names[draw % (i + 1)];
        names[draw % (i + 1)] = (uint8_t)(i + 1);
    }
    pair[0] = names[0];
    for (int i = 1; i < PAIR; i++) {
        int endings = compare_endings(PAIR - 1 - i, used);
        int color = rank / endings < used ? rank / endings : used++;
        rank -= color * endings;
        pair[i] = names[color];
    }
}

static void compare_pair(int variant, int index, const uint8_t seed[SEED_BYTES],
                         struct exercise_case *out)
{
    uint64_t draw = exercise_draw(seed, index);
    uint8_t pair[PAIR];

    if (index < PATTERNS)
        compare_pattern(index, draw, pair);
    else
        for (int i = 0; i < PAIR; i++, draw /= COLORS)
            pair[i] = (uint8_t)(1 + draw % COLORS);
    compare_case(pair, out);
}

static const struct exercise_series series[] = {
    {"Examples", "Exemples", COUNT_OF(examples), compare_example},
    {"Pairs of codes", "Paires de combinaisons", PAIRS, compare_pair},
};

const struct exercise mastermind_exercise = {"compare", series, COUNT_OF(series), COUNT_OF(series)};
