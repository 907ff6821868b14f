/* Writing and reading moves. */
#include "games/move.h"

#include <stdio.h>
#include <string.h>

#include "games/mastermind/mastermind.h"
#include "games/yams/box.h"

/* Writes `prefix`, then the number of each die in `dice`. */
static const char *move_list_dice(char *space, const char *prefix, unsigned dice, bool spaced)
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

const char *move_word(struct move move, char space[MOVE_TEXT_SIZE])
{
    switch ((enum move_kind)move.kind) {
    case MOVE_GUESS:
        snprintf(space, MOVE_TEXT_SIZE, "%u", (unsigned)move.value);
        return space;
    case MOVE_REROLL:
        return move_list_dice(space, "r", move.value, false);
    case MOVE_SCORE:
        return box_name(move.value);
    case MOVE_RESIGN:
        break;
    }
    return "resign";
}

const char *move_command(struct move move, char space[MOVE_TEXT_SIZE])
{
    switch ((enum move_kind)move.kind) {
    case MOVE_GUESS:
        snprintf(space, MOVE_TEXT_SIZE, "guess %u", (unsigned)move.value);
        return space;
    case MOVE_REROLL:
        return move_list_dice(space, "reroll", move.value, true);
    case MOVE_SCORE:
        snprintf(space, MOVE_TEXT_SIZE, "score %s", box_name(move.value));
        return space;
    case MOVE_RESIGN:
        break;
    }
    return "resign";
}

bool move_parse_word(const char *word, struct move *move)
{
    uint8_t digits[PEGS_MAX];
    int count = move_read_digits(word, COLORS_MAX, digits, PEGS_MAX);
    enum box box;

    if (count > 0)
        *move = (struct move){MOVE_GUESS, mastermind_code(digits, count)};
    else if (word[0] == 'r' && move_read_dice(word + 1) != 0)
        *move = (struct move){MOVE_REROLL, move_read_dice(word + 1)};
    else if (strcmp(word, "resign") == 0)
        *move = (struct move){MOVE_RESIGN, 0};
    else if (box_parse(word, &box))
        *move = (struct move){MOVE_SCORE, box};
    else
        return false;
    return true;
}

int move_read_digits(const char *text, int highest, uint8_t *digits, int room)
{
    int count = 0;

    for (; *text != '\0'; text++) {
        if (*text == ' ' || *text == ',' || *text == '-')
            continue;
        if (*text < '1' || *text > '0' + highest || count == room)
            return -1;
        digits[count++] = (uint8_t)(*text - '0');
    }
    return count;
}

unsigned move_read_dice(const char *text)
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
