/* Two additions to libbsd's red-black trees. */
#pragma once

#include <sys/tree.h>

/* -1, 0 or 1, as a comparison function returns. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* RB_GENERATE_STATIC, which libbsd spells with an __unused that it does not define. */
#define TREE_FUNCTIONS(name, type, field, compare)                                                 \
    RB_GENERATE_INTERNAL(name, type, field, compare, __attribute__((unused)) static)
