/* The search spends its time here. Merits need no counting, so they are worked several at once. */
#include "games/mastermind/solver.h"

int code_table_answer(const struct code_table *table, struct marks marks)
{
    int wrong = table->pegs - marks.exact;

    return wrong * (wrong + 1) / 2 + marks.misplaced;
}

static void table_put(struct code_table *table, int guess, int secret, int answer)
{
    table->answers[guess * table->count + secret] = (uint8_t)answer;
    table->bits[guess * table->width + secret / GUESS_LANES][secret % GUESS_LANES] =
        (int16_t)(1 << answer);
}

void code_table_init(struct code_table *table, int pegs, int colors)
{
    table->pegs = pegs;
    table->count = 1;
    for (int i = 0; i < pegs; i++)
        table->count *= colors;
    table->width = howmany(table->count, GUESS_LANES);
    table->answers = xcalloc((size_t)table->count, (size_t)table->count);
    table->bits = xcalloc((size_t)table->count, (size_t)table->width * sizeof *table->bits);
    for (int a = 0; a < table->count; a++) {
        for (int i = pegs - 1, rest = a; i >= 0; i--, rest /= colors)
            table->digits[a][i] = (uint8_t)(1 + rest % colors);
        for (int b = 0; b <= a; b++) {
            int answer = code_table_answer(
                table, mastermind_compare(table->digits[a], table->digits[b], pegs));
            table_put(table, a, b, answer);
            table_put(table, b, a, answer);
        }
    }
}

void code_table_release(struct code_table *table)
{
    free(table->answers);
    free(table->bits);
}

unsigned code_table_count(const struct code_table *table, struct code_set set, int guess,
                          uint16_t sizes[ANSWERS])
{
    const uint8_t *row = code_table_row(table, guess);
    unsigned answers = 0;

    memset(sizes, 0, ANSWERS * sizeof *sizes);
    for (int i = 0; i < set.count; i++) {
        int answer = row[set.codes[i]];
        sizes[answer]++;
        answers |= 1U << answer;
    }
    return answers;
}

int code_table_cut(const struct code_table *table, struct code_set set, int guess, uint16_t *room,
                   struct code_set parts[ANSWERS])
{
    const uint8_t *row = code_table_row(table, guess);
    uint16_t sizes[ANSWERS];
    uint16_t *next[ANSWERS];
    int count = 0;

    for (unsigned left = code_table_count(table, set, guess, sizes); left != 0; left &= left - 1) {
        int answer = __builtin_ctz(left);
        next[answer] = room;
        room += sizes[answer];
        if (answer == WIN)
            continue;
        int place = count++;
        for (; place > 0 && parts[place - 1].count < sizes[answer]; place--)
            parts[place] = parts[place - 1];
        parts[place] = (struct code_set){sizes[answer], next[answer], set.tries - 1};
    }
    for (int i = 0; i < set.count; i++)
        *next[row[set.codes[i]]]++ = set.codes[i];
    return count;
}

int code_table_own_merit(const struct code_table *table, struct code_set set)
{
    int most = 0;

    for (int i = 0; i < set.count && most < set.count; i++) {
        const uint8_t *row = code_table_row(table, set.codes[i]);
        unsigned answers = 0;
        for (int j = 0; j < set.count; j++)
            answers |= 1U << row[set.codes[j]];
        most = MAX(most, __builtin_popcount(answers));
    }
    return most + 1;
}

/* Adds up the bits of each lane: in pairs, in fours, in eights, then all. */
static inline __attribute__((always_inline)) guess_lanes lanes_count(guess_lanes bits)
{
    bits -= bits >> 1 & 0x5555;
    bits = (bits & 0x3333) + (bits >> 2 & 0x3333);
    bits = (bits + (bits >> 4)) & 0x0f0f;
    return (bits + (bits >> 8)) & 0x1f;
}

INNER_LOOP static int table_merits(const struct code_table *table, struct code_set set,
                                   guess_lanes *lanes)
{
    const int width = table->width;
    guess_lanes most = {0};
    int greatest = 0;

    memset(lanes, 0, (size_t)width * sizeof *lanes);
    /* Two rows at a time. To take the last one twice does no harm. */
    for (int i = 0; i < set.count; i += 2) {
        const guess_lanes *one = &table->bits[set.codes[i] * width];
        const guess_lanes *other = &table->bits[set.codes[MIN(i + 1, set.count - 1)] * width];
        for (int j = 0; j < width; j++)
            lanes[j] |= one[j] | other[j];
    }
    for (int j = 0; j < width; j++) {
        lanes[j] = lanes_count(lanes[j]) + (lanes[j] & 1 << WIN);
        most += (lanes[j] - most) & (lanes[j] > most);
    }
    for (int i = 0; i < GUESS_LANES; i++)
        greatest = MAX(greatest, most[i]);
    return greatest;
}

int code_table_merits(const struct code_table *table, struct code_set set, union merits *merits)
{
    return table_merits(table, set, merits->lanes);
}
