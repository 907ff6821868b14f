/* The rule sets of all families, in one list: those that have a name, then the custom ones.
 * A released id never changes its meaning. */
#pragma once

#include "base/suggest.h"
#include "games/position.h"

/* How many there are, RULES_MAX at most; and how many of the first have a name. */
size_t rules_count(void);
size_t rules_named(void);

/* Index 0 is the default. */
struct rules rules_at(size_t index);

/* Reads an id in lower case. Another spelling of a rule set gives that same rule set. */
bool rules_parse(const char *id, struct rules *rules);

/* Whether a keyword is a rule set, or starts as a custom one does. */
bool rules_meant(const char *keyword);

/* Offers the id of each rule set that has a name. */
void rules_suggest(struct suggestion *suggestion);

/* The id, which may be written into `space`. */
const char *rules_id(struct rules rules, char space[RULES_ID_SIZE]);

/* The same, valid until the end of the enclosing block. */
#define RULES_ID(rules) rules_id(rules, (char[RULES_ID_SIZE]){0})
