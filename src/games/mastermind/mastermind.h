/* Mastermind. A code is its digits read as one number, such as 1161. */
#pragma once

#include <stdint.h>

#include "games/rules.h"

struct deck;

struct marks {
    uint8_t exact : 4, misplaced : 4;
};

/* What the player sees. The secret is not here: it stays in the deck. */
struct mastermind {
    uint8_t count;
    struct marks marks[TRIES_MAX];
    uint32_t guesses[TRIES_MAX];
};

extern const struct game_hooks mastermind_hooks;

uint32_t mastermind_code(const uint8_t *digits, int pegs);
void mastermind_digits(uint32_t code, int pegs, uint8_t *digits);

/* Reads a code as a player types it; 0 unless it has the rule set's pegs and colors. */
uint32_t mastermind_parse(struct rules rules, const char *text);

/* The answer to a guess. Each digit of either code serves once. */
struct marks mastermind_compare(const uint8_t *secret, const uint8_t *guess, int pegs);
struct marks mastermind_answer(uint32_t secret, uint32_t guess, int pegs);

uint32_t mastermind_secret(struct rules rules, const struct deck *deck);
