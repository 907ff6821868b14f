/* Yam's as a casual player has it: keep the obvious dice, and take the box that pays most. */
#include "games/yams/yams.h"

enum {
    PATTERNS = 1 << BOX_FULL | 1 << BOX_SMALL | 1 << BOX_LARGE | 1 << BOX_YAMS,
    STRAIGHTS = 1 << BOX_SMALL | 1 << BOX_LARGE,
    PLEASING_POINTS = 15,
    SETTLES_ONE_IN = 3,
};

/* The dice to throw for a longer run than the one of `length` that is showing. */
static unsigned casual_chase_run(const uint8_t dice[DICE], int length)
{
    static const uint8_t faces[FACES] = {1, 2, 3, 4, 5, 6};
    int thrown = -1;

    for (int low = FACES - length; thrown < 0; low--)
        thrown = yams_keep(dice, faces + low, length);
    return (unsigned)thrown;
}

/* The dice to throw for more of the commonest face: the leftmost, if there is a limit. */
static unsigned casual_chase_face(const uint8_t dice[DICE], int face, int limit)
{
    unsigned thrown = 0;

    for (int i = 0; i < DICE && __builtin_popcount(thrown) < limit; i++)
        if (dice[i] != face)
            thrown |= 1U << i;
    return thrown;
}

struct move yams_casual_move(const struct position *position, uint64_t whim)
{
    const struct yams *yams = yams_of(position);
    struct hand hand = hand_of(yams->dice);
    uint8_t points[BOXES] = {0};
    unsigned open = yams_open_boxes(position, points);
    enum box best = yams_best_box(position);
    bool made = points[best] > 0 && PATTERNS & 1U << best;
    bool settles = points[best] >= PLEASING_POINTS && whim % SETTLES_ONE_IN == 0;
    unsigned thrown = 0;

    if (yams->rerolls == 0 || made || settles)
        return (struct move){MOVE_SCORE, best};
    if (open & STRAIGHTS && (hand.run >= 4 || (hand.run == 3 && hand.alike < 3)))
        thrown = casual_chase_run(yams->dice, hand.run);
    else
        thrown = casual_chase_face(yams->dice, hand.face, variant_of(position->rules).reroll_dice);
    return thrown != 0 ? (struct move){MOVE_REROLL, thrown} : (struct move){MOVE_SCORE, best};
}
