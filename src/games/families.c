/* The registry. Lists show the families in this order, and the first has the default game. */
#include "games/family.h"

// clang-format off
#define FAMILIES(X) \
    X(mastermind_family) \
    X(yams_family)
// clang-format on

#define DECLARE(name) extern const struct family name;
#define ADDRESS(name) &(name),

FAMILIES(DECLARE)

const struct family *const families[] = {FAMILIES(ADDRESS) NULL};
