/* Rule sets. Each one is a row of data, and a released id never changes its meaning. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum family { FAMILY_MASTERMIND, FAMILY_YAMS };
enum sheet { SHEET_COURSE, SHEET_CLASSIC };

enum {
    PEGS_MIN = 2,
    PEGS_MAX = 8,
    COLORS_MIN = 2,
    COLORS_MAX = 9,
    TRIES_MAX = 20,
    RULES_ID_SIZE = 24,
    /* The rule sets that have a name, then every size of Mastermind. */
    RULES_NAMED = 6,
    RULES_COUNT =
        RULES_NAMED + (PEGS_MAX - PEGS_MIN + 1) * (COLORS_MAX - COLORS_MIN + 1) * TRIES_MAX,
};

/* Small enough to pass by value. */
struct rules {
    uint16_t index; /* below RULES_COUNT; for arrays in memory, never stored */
    uint8_t family; /* enum family */

    uint8_t pegs, colors, tries;

    uint8_t sheet;       /* enum sheet */
    uint8_t turns;       /* in a game */
    uint8_t rerolls;     /* in a turn */
    uint8_t reroll_dice; /* at most, in one re-roll */
    bool endless;        /* boxes never fill, and games are not ranked */
    bool joker;          /* a further five alike earns a bonus, and is a forced joker */
};

/* Index 0 is `mastermind`, the default. */
struct rules rules_at(size_t index);

/* Reads an id in lower case. Another spelling of a rule set gives that same rule set. */
bool rules_parse(const char *id, struct rules *rules);

/* The id, which may be written into `space`. */
const char *rules_id(struct rules rules, char space[RULES_ID_SIZE]);

/* The same, valid until the end of the enclosing block. */
#define RULES_ID(rules) rules_id(rules, (char[RULES_ID_SIZE]){0})
