/* Boxes and their points. */
#include "games/yams/yams.h"

/* Spellings are written without their spaces, hyphens and apostrophes. */
static const struct {
    const char *name, *spellings;
} boxes[BOXES] = {
    [BOX_ONES] = {"ones", "one|aces|ace|as|un|uns|1|1s"},
    [BOX_TWOS] = {"twos", "two|deux|2|2s"},
    [BOX_THREES] = {"threes", "three|trois|3|3s"},
    [BOX_FOURS] = {"fours", "four|quatre|4|4s"},
    [BOX_FIVES] = {"fives", "five|cinq|5|5s"},
    [BOX_SIXES] = {"sixes", "six|6|6s"},
    [BOX_BRELAN] = {"brelan", "threeofakind|3ofakind|3kind|trips"},
    [BOX_CARRE] = {"carre", "fourofakind|4ofakind|4kind|quads"},
    [BOX_FULL] = {"full", "fullhouse|mainpleine"},
    [BOX_SMALL] = {"small", "smallstraight|petitesuite|petite"},
    [BOX_LARGE] = {"large", "largestraight|grandesuite|grande"},
    [BOX_YAMS] = {"yams", "yam|yahtzee|yatzy|fiveofakind|5ofakind"},
    [BOX_CHANCE] = {"chance", ""},
};

/* Without a branch on the dice, which a processor could never predict. */
struct hand hand_of(const uint8_t dice[DICE])
{
    struct hand hand = {0};
    unsigned faces = 0;
    int commonest = 0;

    for (int i = 0; i < DICE; i++) {
        int count_and_face = ++hand.count[dice[i]] * 8 + dice[i];
        commonest = MAX(commonest, count_and_face);
        faces |= 1U << dice[i];
        hand.sum += dice[i];
    }
    hand.alike = (uint8_t)(commonest / 8);
    hand.face = (uint8_t)(commonest % 8);
    /* Each step takes one face off every run. */
    for (int i = 0; i < DICE; i++, faces &= faces >> 1)
        hand.run += faces != 0;
    return hand;
}

unsigned box_set(enum sheet sheet)
{
    if (sheet == SHEET_CLASSIC)
        return (1U << BOXES) - 1;
    return 1U << BOX_BRELAN | 1U << BOX_CARRE | 1U << BOX_FULL | 1U << BOX_YAMS;
}

static bool hand_is_full(const struct hand *hand)
{
    return hand->alike == 3 && memchr(hand->count, 2, sizeof hand->count) != NULL;
}

static int box_course_points(enum box box, const struct hand *hand)
{
    switch (box) {
    case BOX_BRELAN:
        return hand->alike >= 3 ? 10 + 3 * hand->face : 0;
    case BOX_CARRE:
        return hand->alike >= 4 ? 30 + 4 * hand->face : 0;
    case BOX_FULL:
        return hand_is_full(hand) ? 20 + hand->sum : 0;
    case BOX_YAMS:
        return hand->alike == DICE ? 60 + hand->sum : 0;
    default:
        return 0;
    }
}

static int box_classic_points(enum box box, const struct hand *hand, bool joker)
{
    int face = (int)box - BOX_ONES + 1;

    switch (box) {
    case BOX_BRELAN:
        return hand->alike >= 3 ? hand->sum : 0;
    case BOX_CARRE:
        return hand->alike >= 4 ? hand->sum : 0;
    case BOX_FULL:
        return joker || hand_is_full(hand) ? 25 : 0;
    case BOX_SMALL:
        return joker || hand->run >= 4 ? 30 : 0;
    case BOX_LARGE:
        return joker || hand->run == 5 ? 40 : 0;
    case BOX_YAMS:
        return hand->alike == DICE ? 50 : 0;
    case BOX_CHANCE:
        return hand->sum;
    default:
        return face * hand->count[face];
    }
}

int box_points(enum sheet sheet, enum box box, const struct hand *hand, bool joker)
{
    if (sheet == SHEET_COURSE)
        return box_course_points(box, hand);
    return box_classic_points(box, hand, joker);
}

const char *box_name(enum box box)
{
    return boxes[box].name;
}

bool box_parse(const char *text, enum box *box)
{
    char word[24];
    size_t length = 0;

    for (; *text != '\0'; text++) {
        if (length == sizeof word - 1)
            return false;
        if (*text != ' ' && *text != '-' && *text != '_' && *text != '\'')
            word[length++] = *text;
    }
    word[length] = '\0';

    /* Programs send the names, so those are tried first. */
    for (*box = BOX_ONES; *box <= BOX_CHANCE; (*box)++)
        if (word[0] == boxes[*box].name[0] && strcmp(word, boxes[*box].name) == 0)
            return true;
    for (*box = BOX_ONES; *box <= BOX_CHANCE; (*box)++)
        if (text_among(word, boxes[*box].spellings))
            return true;
    return false;
}
