/* The rules of a Yam's turn. */
#include "games/yams/yams.h"

struct offer yams_offer(struct rules rules, struct card card, const struct hand *hand)
{
    struct offer offer = {.boxes = box_set(variant_of(rules).sheet) & ~(unsigned)card.filled};

    if (!variant_of(rules).joker || hand->alike < DICE || !(card.filled & 1U << BOX_YAMS))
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

unsigned yams_open_boxes(const struct position *position, uint8_t points[BOXES])
{
    const struct yams *yams = yams_of(position);

    if (position->status != STATUS_PLAYING || !yams_shows_dice(yams))
        return 0;
    struct hand hand = hand_of(yams->dice);
    struct offer offer = yams_offer(position->rules, yams->card, &hand);
    for (unsigned boxes = offer.boxes; boxes != 0; boxes &= boxes - 1) {
        enum box box = __builtin_ctz(boxes);
        points[box] =
            (uint8_t)box_points(variant_of(position->rules).sheet, box, &hand, offer.joker);
    }
    return offer.boxes;
}

enum box yams_best_box(const struct position *position)
{
    uint8_t points[BOXES] = {0};
    unsigned boxes = yams_open_boxes(position, points);
    enum box best = __builtin_ctz(boxes);

    for (enum box box = best; box <= BOX_CHANCE; box++)
        if (points[box] > points[best])
            best = box;
    return best;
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
    struct yams *yams = yams_edit(position);

    yams->turn++;
    yams->rerolls = variant_of(position->rules).rerolls;
    deck_draw(deck, yams->turn, 0, ALL_DICE, FACES, yams->dice);
}

static void yams_note_move(struct yams *yams, unsigned kind, unsigned value)
{
    struct turn_log *turn = &yams->latest;

    if (turn->number != yams->turn) {
        yams->before = *turn;
        *turn = (struct turn_log){.number = yams->turn};
    }
    memcpy(turn->moves[turn->count].dice, yams->dice, DICE);
    turn->moves[turn->count].kind = (uint8_t)kind;
    turn->moves[turn->count++].value = (uint8_t)value;
}

static int yams_reroll(struct position *position, struct deck *deck, unsigned dice)
{
    struct yams *yams = yams_edit(position);

    if (yams->rerolls == 0)
        return MOVE_NO_REROLL;
    if (dice == 0 || dice > ALL_DICE)
        return MOVE_BAD_DICE;
    if (__builtin_popcount(dice) > variant_of(position->rules).reroll_dice)
        return MOVE_TOO_MANY_DICE;

    yams_note_move(yams, MOVE_REROLL, dice);
    yams->rerolls--;
    deck_draw(deck, yams->turn, variant_of(position->rules).rerolls - yams->rerolls, dice, FACES,
              yams->dice);
    return MOVE_OK;
}

static int yams_score(struct position *position, struct deck *deck, unsigned box)
{
    struct yams *yams = yams_edit(position);
    struct rules rules = position->rules;
    struct hand hand = hand_of(yams->dice);
    struct offer offer = yams_offer(rules, yams->card, &hand);

    if (box >= BOXES || !(box_set(variant_of(rules).sheet) & 1U << box))
        return MOVE_BAD_BOX;
    if (yams->card.filled & 1U << box)
        return MOVE_BOX_FILLED;
    if (!(offer.boxes & 1U << box))
        return MOVE_JOKER_FORCED;

    int points = box_points(variant_of(rules).sheet, box, &hand, offer.joker);
    int bonus = offer.bonus + yams_fill(rules, &yams->card, box, points);
    yams_note_move(yams, MOVE_SCORE, box);
    yams->points[box] = yams->latest.points = (uint8_t)points;
    yams->latest.bonus = (uint8_t)bonus;
    yams->bonus += bonus;
    position->score += points + bonus;
    if (yams->turn < variant_of(rules).turns)
        yams_open_turn(position, deck);
    else
        position->status = STATUS_FINISHED;
    return MOVE_OK;
}

static int yams_play(struct position *position, struct deck *deck, struct move move)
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
    int best_turn = 60 + DICE * FACES + (variant_of(rules).joker ? JOKER_BONUS : 0);

    return (struct game_bounds){
        .score = variant_of(rules).turns * best_turn, .deal = DEAL_MAX, .digit = FACES};
}

unsigned yams_read_dice(const char *text)
{
    uint8_t places[DICE];
    int count = move_read_digits(text, DICE, places, DICE);
    unsigned dice = 0;

    for (int i = 0; i < count; i++) {
        unsigned die = 1U << (places[i] - 1);
        if (dice & die)
            return 0;
        dice |= die;
    }
    return dice;
}

/* Writes `prefix`, then the number of each die in `dice`. */
static const char *yams_list_dice(char *space, const char *prefix, unsigned dice, bool spaced)
{
    char *end = stpcpy(space, prefix);

    for (int i = 0; i < DICE; i++) {
        if (!(dice & 1U << i))
            continue;
        if (spaced)
            *end++ = ' ';
        *end++ = (char)('1' + i);
    }
    *end = '\0';
    return space;
}

static const char *yams_command(struct move move, char space[MOVE_TEXT_SIZE])
{
    if (move.kind == MOVE_REROLL)
        return yams_list_dice(space, "reroll", move.value, true);
    snprintf(space, MOVE_TEXT_SIZE, "score %s", box_name(move.value));
    return space;
}

static const char *yams_word(struct move move, char space[MOVE_TEXT_SIZE])
{
    return move.kind == MOVE_REROLL ? yams_list_dice(space, "r", move.value, false)
                                    : box_name(move.value);
}

static bool yams_parse_word(const char *word, struct move *move)
{
    enum box box;

    if (word[0] == 'r' && yams_read_dice(word + 1) != 0)
        *move = (struct move){MOVE_REROLL, yams_read_dice(word + 1)};
    else if (!move_is_digits(word) && box_parse(word, &box))
        *move = (struct move){MOVE_SCORE, box};
    else
        return false;
    return true;
}

#define VARIANT(...) (&(const struct variant){__VA_ARGS__})

static const struct rule_set sets[] = {
    {"yams", VARIANT(SHEET_COURSE, .turns = 4, .rerolls = 3, .reroll_dice = 5),
     "five dice, 4 boxes: a short game", "cinq dés, 4 cases : une partie courte", .alias = "yam's",
     .games_to_trust = 8},
    {"yams-3dice", VARIANT(SHEET_COURSE, .turns = 4, .rerolls = 1, .reroll_dice = 3),
     .games_to_trust = 9},
    {"yams-free", VARIANT(SHEET_COURSE, .turns = 100), .endless = true},
    {"yams-classic", VARIANT(SHEET_CLASSIC, .turns = 13, .rerolls = 2, .reroll_dice = 5),
     "five dice, 13 boxes: the whole sheet", "cinq dés, 13 cases : la feuille complète",
     .games_to_trust = 3},
    {"yahtzee", VARIANT(SHEET_CLASSIC, .turns = 13, .rerolls = 2, .reroll_dice = 5, .joker = true),
     .games_to_trust = 3},
};

static const struct family_rules yams_rules = {
    .sets = sets,
    .set_count = COUNT_OF(sets),
    .settings_size = sizeof(struct variant),
    .move_bytes = 1,
    .bounds = yams_bounds,
    .start = yams_open_turn,
    .play = yams_play,
    .command = yams_command,
    .word = yams_word,
    .parse_word = yams_parse_word,
};

const struct family yams_family = {
    .name = "yams",
    .rules = &yams_rules,
    .words = &yams_words,
    .screens = &yams_screens,
    .manual = &yams_manual,
    .coach = &yams_coach,
    .lessons = &yams_lessons,
    .table = &yams_table,
    .exercise = &yams_exercise,
};
