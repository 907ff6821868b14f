/* The rules of a Yam's turn. */
#include "games/yams/yams.h"

#include "games/game.h"

struct offer yams_offer(struct rules rules, struct card card, const struct hand *hand)
{
    struct offer offer = {.boxes = box_set(rules.sheet) & ~(unsigned)card.filled};

    if (!rules.joker || hand->alike < DICE || !(card.filled & 1U << BOX_YAMS))
        return offer;

    unsigned own = offer.boxes & 1U << (BOX_ONES + hand->face - 1);
    unsigned lower = offer.boxes & ~(unsigned)UPPER_BOXES;
    if (own != 0)
        offer.boxes = own;
    else if (lower != 0)
        offer.boxes = lower;
    offer.joker = true;
    offer.bonus = card.yams_paid ? JOKER_BONUS : 0;
    return offer;
}

int yams_fill(struct rules rules, struct card *card, enum box box, int points)
{
    int before = card->upper;

    if (rules.endless)
        return 0;
    card->filled |= 1U << box;
    if (box == BOX_YAMS)
        card->yams_paid = points > 0;
    if (box <= BOX_SIXES)
        card->upper += points;
    return before < UPPER_TARGET && card->upper >= UPPER_TARGET ? UPPER_BONUS : 0;
}

int yams_keep(const uint8_t dice[DICE], const uint8_t *faces, int count)
{
    int thrown = ALL_DICE;

    for (int i = 0; i < count; i++) {
        int die = 0;
        while (die < DICE && (dice[die] != faces[i] || !(thrown & 1 << die)))
            die++;
        if (die == DICE)
            return -1;
        thrown &= ~(1 << die);
    }
    return thrown;
}

static void yams_open_turn(struct position *position, struct deck *deck)
{
    struct yams *yams = &position->yams;

    yams->turn++;
    yams->rerolls = position->rules.rerolls;
    deck_draw(deck, yams->turn, 0, ALL_DICE, FACES, yams->dice);
}

static enum move_error yams_reroll(struct position *position, struct deck *deck, unsigned dice)
{
    struct yams *yams = &position->yams;

    if (yams->rerolls == 0)
        return MOVE_NO_REROLL;
    if (dice == 0 || dice > ALL_DICE)
        return MOVE_BAD_DICE;
    if (__builtin_popcount(dice) > position->rules.reroll_dice)
        return MOVE_TOO_MANY_DICE;

    yams->rerolls--;
    deck_draw(deck, yams->turn, position->rules.rerolls - yams->rerolls, dice, FACES, yams->dice);
    return MOVE_OK;
}

static enum move_error yams_score(struct position *position, struct deck *deck, unsigned box)
{
    struct yams *yams = &position->yams;
    struct rules rules = position->rules;
    struct hand hand = hand_of(yams->dice);
    struct offer offer = yams_offer(rules, yams->card, &hand);

    if (box >= BOXES || !(box_set(rules.sheet) & 1U << box))
        return MOVE_BAD_BOX;
    if (yams->card.filled & 1U << box)
        return MOVE_BOX_FILLED;
    if (!(offer.boxes & 1U << box))
        return MOVE_JOKER_FORCED;

    int points = box_points(rules.sheet, box, &hand, offer.joker);
    int bonus = offer.bonus + yams_fill(rules, &yams->card, box, points);
    yams->points[box] = yams->last_points = (uint8_t)points;
    yams->last_bonus = (uint8_t)bonus;
    yams->bonus += bonus;
    position->score += points + bonus;
    if (yams->turn < rules.turns)
        yams_open_turn(position, deck);
    else
        position->status = STATUS_FINISHED;
    return MOVE_OK;
}

static enum move_error yams_play(struct position *position, struct deck *deck, struct move move)
{
    if (move.kind == MOVE_REROLL)
        return yams_reroll(position, deck, move.value);
    if (move.kind == MOVE_SCORE)
        return yams_score(position, deck, move.value);
    return MOVE_NO_GAME;
}

static struct game_bounds yams_bounds(struct rules rules)
{
    /* No box of either sheet pays more than five sixes do on the course sheet. */
    int best_turn = 60 + DICE * FACES + (rules.joker ? JOKER_BONUS : 0);

    return (struct game_bounds){.score = rules.turns * best_turn, .deal = DEAL_MAX, .digit = FACES};
}

const struct game_hooks yams_hooks = {
    .name = "yams",
    .move_bytes = 1,
    .bounds = yams_bounds,
    .start = yams_open_turn,
    .play = yams_play,
};
