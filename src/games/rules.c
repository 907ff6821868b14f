/* The table of rule sets, and their ids. */
#include "games/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/alloc.h"

#define YAMS .family = FAMILY_YAMS

static const struct {
    const char *id;
    struct rules rules;
} named[] = {
    {"mastermind", {.family = FAMILY_MASTERMIND, .pegs = 4, .colors = 6, .tries = 10}},
    {"yams", {YAMS, .sheet = SHEET_COURSE, .turns = 4, .rerolls = 3, .reroll_dice = 5}},
    {"yams-3dice", {YAMS, .sheet = SHEET_COURSE, .turns = 4, .rerolls = 1, .reroll_dice = 3}},
    {"yams-free", {YAMS, .sheet = SHEET_COURSE, .turns = 100, .endless = true}},
    {"yams-classic", {YAMS, .sheet = SHEET_CLASSIC, .turns = 13, .rerolls = 2, .reroll_dice = 5}},
    {"yahtzee",
     {YAMS, .sheet = SHEET_CLASSIC, .turns = 13, .rerolls = 2, .reroll_dice = 5, .joker = true}},
};
_Static_assert(COUNT_OF(named) == RULES_NAMED, "RULES_NAMED counts the rows of the table");

enum { COLOR_CHOICES = COLORS_MAX - COLORS_MIN + 1 };

struct rules rules_at(size_t index)
{
    struct rules rules = {.family = FAMILY_MASTERMIND};

    if (index < RULES_NAMED) {
        rules = named[index].rules;
    } else {
        size_t size = index - RULES_NAMED;
        rules.tries = (uint8_t)(1 + size % TRIES_MAX);
        rules.colors = (uint8_t)(COLORS_MIN + size / TRIES_MAX % COLOR_CHOICES);
        rules.pegs = (uint8_t)(PEGS_MIN + size / TRIES_MAX / COLOR_CHOICES);
    }
    rules.index = (uint16_t)index;
    return rules;
}

/* Reads a number from `min` to `max` that is followed by `end`, and steps past both. */
static bool rules_read_size(const char **text, int min, int max, char end, int *size)
{
    char *after;

    if (**text < '1' || **text > '9')
        return false;
    long number = strtol(*text, &after, 10);
    if (number < min || number > max || *after != end)
        return false;
    *size = (int)number;
    *text = after + 1;
    return true;
}

static bool rules_parse_sizes(const char *text, struct rules *rules)
{
    int pegs, colors, tries;

    if (!rules_read_size(&text, PEGS_MIN, PEGS_MAX, 'x', &pegs) ||
        !rules_read_size(&text, COLORS_MIN, COLORS_MAX, 'x', &colors) ||
        !rules_read_size(&text, 1, TRIES_MAX, '\0', &tries))
        return false;

    *rules = rules_at(0);
    if (pegs != rules->pegs || colors != rules->colors || tries != rules->tries) {
        int size =
            ((pegs - PEGS_MIN) * COLOR_CHOICES + colors - COLORS_MIN) * TRIES_MAX + tries - 1;
        *rules = rules_at(RULES_NAMED + (size_t)size);
    }
    return true;
}

bool rules_parse(const char *id, struct rules *rules)
{
    static const char sized[] = "mastermind-";

    if (strcmp(id, "yam's") == 0)
        id = "yams";
    for (size_t i = 0; i < RULES_NAMED; i++) {
        if (strcmp(id, named[i].id) == 0) {
            *rules = rules_at(i);
            return true;
        }
    }
    return strncmp(id, sized, strlen(sized)) == 0 && rules_parse_sizes(id + strlen(sized), rules);
}

const char *rules_id(struct rules rules, char space[RULES_ID_SIZE])
{
    if (rules.index < RULES_NAMED)
        return named[rules.index].id;
    snprintf(space, RULES_ID_SIZE, "mastermind-%dx%dx%d", rules.pegs, rules.colors, rules.tries);
    return space;
}
