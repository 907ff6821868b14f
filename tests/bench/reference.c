/* Three values, each defined by the others and remembered: a card at the start of a turn, some
 * dice held while the rest are thrown, and five dice showing. */
#include "reference.h"

#include <stdlib.h>
#include <sys/param.h>

#include "base/base.h"

enum { REROLLS_MAX = 3, BAGS = 462, BAG_KEYS = 6 * 6 * 6 * 6 * 6 * 6 };

/* Dice in no order are a bag. Its key is the count of each face, as the digits of base 6. */
static const int face_key[FACES + 1] = {0, 1, 6, 36, 216, 1296, 7776};

struct memo {
    bool known;
    double value;
};

struct reference {
    struct rules rules;
    int bag_count;
    uint16_t bag_numbers[BAG_KEYS]; /* from 1, given as bags are met */
    struct memo cards[1 << BOXES][2][UPPER_TARGET + 1];
};

struct search {
    struct reference *reference;
    struct card card;
    struct memo scored[BAGS + 1];
    struct memo held[REROLLS_MAX + 1][BAGS + 1];
};

static double card_value(struct reference *reference, struct card card);
static double held_value(struct search *turn, int key, int size, int rerolls);

static int bag_number(struct reference *reference, int key)
{
    if (reference->bag_numbers[key] == 0)
        reference->bag_numbers[key] = (uint16_t)++reference->bag_count;
    return reference->bag_numbers[key];
}

static void bag_dice(int key, uint8_t dice[DICE])
{
    for (int face = 1; face <= FACES; face++, key /= 6)
        for (int i = 0; i < key % 6; i++)
            *dice++ = (uint8_t)face;
}

static double best_box_value(const struct search *turn, const uint8_t dice[DICE])
{
    struct rules rules = turn->reference->rules;
    struct hand hand = hand_of(dice);
    struct offer offer = yams_offer(rules, turn->card, &hand);
    double best = 0;

    for (enum box box = BOX_ONES; box <= BOX_CHANCE; box++) {
        if (!(offer.boxes & 1U << box))
            continue;
        struct card next = turn->card;
        int points = box_points(variant_of(rules).sheet, box, &hand, offer.joker);
        int bonus = offer.bonus + yams_fill(rules, &next, box, points);
        double value = points + bonus + card_value(turn->reference, next);
        best = MAX(best, value);
    }
    return best;
}

static double best_reroll_value(struct search *turn, const uint8_t dice[DICE], int rerolls)
{
    int keys[ALL_DICE] = {0}, sizes[ALL_DICE] = {0};
    double best = 0;

    for (unsigned kept = 0; kept < ALL_DICE; kept++) {
        if (kept > 0) {
            keys[kept] = keys[kept & (kept - 1)] + face_key[dice[__builtin_ctz(kept)]];
            sizes[kept] = sizes[kept & (kept - 1)] + 1;
        }
        if (DICE - sizes[kept] > variant_of(turn->reference->rules).reroll_dice)
            continue;
        double value = held_value(turn, keys[kept], sizes[kept], rerolls - 1);
        best = MAX(best, value);
    }
    return best;
}

static double showing_value(struct search *turn, int key, int rerolls)
{
    struct memo *scored = &turn->scored[bag_number(turn->reference, key)];
    uint8_t dice[DICE] = {0};

    bag_dice(key, dice);
    if (!scored->known)
        *scored = (struct memo){true, best_box_value(turn, dice)};
    double rerolled = rerolls > 0 ? best_reroll_value(turn, dice, rerolls) : 0;
    return MAX(scored->value, rerolled);
}

/* `size` dice are held, the others are in the air, and `rerolls` are left once they land. */
static double held_value(struct search *turn, int key, int size, int rerolls)
{
    struct memo *memo = &turn->held[rerolls][bag_number(turn->reference, key)];
    double sum = 0;

    if (memo->known)
        return memo->value;
    for (int face = 1; face <= FACES && size < DICE; face++)
        sum += held_value(turn, key + face_key[face], size + 1, rerolls);
    *memo = (struct memo){true, size < DICE ? sum / FACES : showing_value(turn, key, rerolls)};
    return memo->value;
}

/* The points still to come. */
static double card_value(struct reference *reference, struct card card)
{
    struct rules rules = reference->rules;
    struct memo *memo = &reference->cards[card.filled][variant_of(rules).joker && card.yams_paid]
                                         [MIN(card.upper, UPPER_TARGET)];

    if (!memo->known && card.filled != box_set(variant_of(rules).sheet)) {
        struct search turn = {reference, card};
        *memo = (struct memo){true, held_value(&turn, 0, 0, variant_of(rules).rerolls)};
    }
    return memo->value;
}

struct reference *reference_new(struct rules rules)
{
    struct reference *reference = xcalloc(1, sizeof *reference);

    reference->rules = rules;
    return reference;
}

void reference_free(struct reference *reference)
{
    free(reference);
}

double reference_par(struct reference *reference)
{
    return card_value(reference, (struct card){0});
}

double reference_expected(struct reference *reference, const struct position *position)
{
    struct search turn = {reference, yams_of(position)->card};
    int key = 0;

    for (int i = 0; i < DICE; i++)
        key += face_key[yams_of(position)->dice[i]];
    return position->score + showing_value(&turn, key, yams_of(position)->rerolls);
}
