/* The exercise `points`: what five dice are worth in a box of the course's sheet. */
#include "games/yams/yams.h"

enum { SORTED_ROLLS = 252, ROLLS = 7776, CASES = SORTED_ROLLS + ROLLS };

static const struct {
    uint8_t dice[DICE];
    enum box box;
} examples[] = {
    {{2, 5, 3, 5, 5}, BOX_BRELAN}, {{4, 4, 4, 1, 1}, BOX_BRELAN}, {{1, 1, 4, 4, 5}, BOX_BRELAN},
    {{1, 1, 1, 1, 5}, BOX_BRELAN}, {{4, 4, 4, 4, 4}, BOX_YAMS},   {{1, 1, 1, 1, 1}, BOX_YAMS},
    {{4, 4, 4, 4, 5}, BOX_YAMS},   {{2, 1, 1, 1, 1}, BOX_YAMS},
};

static void points_case(const uint8_t dice[DICE], enum box box, struct exercise_case *out)
{
    struct hand hand = hand_of(dice);

    snprintf(out->question, QUESTION_SIZE, "points %d %d %d %d %d %s", dice[0], dice[1], dice[2],
             dice[3], dice[4], box_name(box));
    snprintf(out->answer, ANSWER_SIZE, "%d", (uint8_t)box_points(SHEET_COURSE, box, &hand, false));
}

static void points_example(int variant, int index, const uint8_t seed[SEED_BYTES],
                           struct exercise_case *out)
{
    points_case(examples[index].dice, examples[index].box, out);
}

static void points_sorted_roll(int rank, uint8_t dice[DICE])
{
    memset(dice, 1, DICE);
    while (rank-- > 0) {
        size_t last = DICE - 1;
        while (last > 0 && dice[last] == FACES)
            last--;
        memset(dice + last, dice[last] + 1, DICE - last);
    }
}

/* Each rank gives another roll, since the stride shares no factor with their number. */
static void points_any_roll(int rank, uint64_t draw, uint8_t dice[DICE])
{
    uint64_t stride = (draw >> 32) % ROLLS / FACES * FACES + 1;
    uint64_t roll = (draw % ROLLS + (uint64_t)rank * stride) % ROLLS;

    for (int i = 0; i < DICE; i++, roll /= FACES)
        dice[i] = (uint8_t)(1 + roll % FACES);
}

/* Sorted rolls come first: a mistake that shows only later is about the order of the dice. */
static void points_roll(int box, int index, const uint8_t seed[SEED_BYTES],
                        struct exercise_case *out)
{
    uint8_t dice[DICE];

    if (index < SORTED_ROLLS)
        points_sorted_roll(index, dice);
    else
        points_any_roll(index - SORTED_ROLLS, exercise_draw(seed, box), dice);
    points_case(dice, (enum box)box, out);
}

static const struct exercise_series series[] = {
    {"Examples", "Exemples", COUNT_OF(examples), points_example},
    {"brelan", "brelan", CASES, points_roll, BOX_BRELAN},
    {"yams", "yams", CASES, points_roll, BOX_YAMS},
    {"carre", "carre", CASES, points_roll, BOX_CARRE},
    {"full", "full", CASES, points_roll, BOX_FULL},
};

const struct exercise yams_exercise = {"points", series, COUNT_OF(series), .required = 3};
