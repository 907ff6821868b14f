/* Names that pass for something else, by Unicode's tables of confusable characters (UTS #39).
 * For the loop's thread alone. */
#pragma once

#include "features/player/player.h"

/* What two names share if they look the same, to be freed. Case counts, since I looks like l but
 * not like L. */
char *likeness_of(const char *name);

/* Whether it mixes alphabets as no language does, such as Latin and Cyrillic. */
bool likeness_is_mixed(const char *name);

/* Whether it, or one of its words, passes for the server or its staff. */
bool likeness_is_official(const char *name);
