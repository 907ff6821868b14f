/* A move of any game, and its two spellings. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum move_kind { MOVE_RESIGN, MOVE_GUESS, MOVE_REROLL, MOVE_SCORE };
enum { MOVE_KINDS = MOVE_SCORE + 1 };

struct move {
    uint32_t kind : 4;   /* enum move_kind */
    uint32_t value : 28; /* a code such as 1234, one bit for each die thrown, or an enum box */
};

enum move_error {
    MOVE_OK,
    MOVE_NO_GAME, /* the game is over, or of another family */
    MOVE_BAD_GUESS,
    MOVE_BAD_DICE,
    MOVE_TOO_MANY_DICE,
    MOVE_NO_REROLL,
    MOVE_BAD_BOX,
    MOVE_BOX_FILLED,
    MOVE_JOKER_FORCED,
};

enum { MOVE_TEXT_SIZE = 24 };

/* As the command that plays it: "guess 1234", "reroll 1 3", "score full", "resign". */
const char *move_command(struct move move, char space[MOVE_TEXT_SIZE]);
#define MOVE_COMMAND(move) move_command(move, (char[MOVE_TEXT_SIZE]){0})

/* As the one word that is stored: "1234", "r13", "full", "resign". */
const char *move_word(struct move move, char space[MOVE_TEXT_SIZE]);
bool move_parse_word(const char *word, struct move *move);

/* Reads digits from 1 to `highest`, with any spaces, commas and hyphens between them.
 * Returns how many there are, or -1 for anything else or more than `room`. */
int move_read_digits(const char *text, int highest, uint8_t *digits, int room);

/* Reads the dice of a re-roll, such as "1 3", as bits. 0 if one is wrong or repeated. */
unsigned move_read_dice(const char *text);
