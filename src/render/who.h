/* Someone, as a reply names them. */
#pragma once

#include <stdint.h>

#include "base/lang.h"

enum { NAME_MAX_CHARACTERS = 20, NAME_SIZE = 4 * NAME_MAX_CHARACTERS + 1 };

/* A person or a bot. A guest has no name, and goes by a connection's number. */
struct who {
    const char *name;
    bool bot;
    uint64_t number;
};

/* "Zoe", "Zoe[bot]" or "guest#12", valid to the end of the block. */
enum { WHO_SIZE = NAME_SIZE + 8 };
const char *who_name(enum lang lang, struct who who, char space[WHO_SIZE]);
#define WHO(lang, who) who_name(lang, who, (char[WHO_SIZE]){0})
