/* A move of any game. What it means, and how it is spelt, is its family's business. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* A family numbers its own kinds of move from MOVE_OWN, and below MOVE_KINDS. */
enum { MOVE_RESIGN, MOVE_OWN, MOVE_KINDS = 8 };

/* Who cut a game short, if it was not its player: the value of a MOVE_RESIGN. In a walkover it is
 * the rivals, who have all given up. */
enum cut { CUT_BY_NOBODY, CUT_BY_CLOCK, CUT_BY_ADMIN, CUT_BY_WALKOVER };

struct move {
    uint32_t kind : 4;
    uint32_t value : 28;
};

/* What playing a move gives. A family numbers its own errors from MOVE_REFUSED. */
enum {
    MOVE_OK,
    MOVE_NO_GAME, /* the game is over, or has no such kind of move */
    MOVE_REFUSED,
};

enum { MOVE_TEXT_SIZE = 24 };

/* Reads digits from 1 to `highest`, with any spaces, commas and hyphens between them.
 * Returns how many there are, or -1 for anything else or more than `room`. */
int move_read_digits(const char *text, int highest, uint8_t *digits, int room);

/* Whether a line has a digit, and nothing but digits and those separators. */
bool move_is_digits(const char *line);
