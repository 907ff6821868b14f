/* The house: an opponent that sees a position, as any player would, and nothing else. */
#pragma once

#include "games/coach.h"
#include "games/deck.h"

enum house_level { HOUSE_EASY, HOUSE_GOOD, HOUSE_PERFECT, HOUSE_LEVELS };

const char *house_level_name(enum house_level level);

/* Reads a level in either language, in lower case and without accents. */
bool house_level_parse(const char *keyword, enum house_level *level);

/* A legal move, never a resignation, in a game in progress whose rule set is played at tables. It
 * may take as long as a hint. `whim` decides the slips: the same bytes may serve a whole game, and
 * give the same move in the same position. */
struct move house_move(struct coach *coach, enum house_level level, const struct position *position,
                       const uint8_t whim[SEED_BYTES]);
