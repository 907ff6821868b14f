/* Telling a cell that is wrapped over lines from rows that stray quotes have made one cell of. */
#pragma once

#include "cornetctl/lists/layout.h"

/* Refuses the second. `text` is what the layout's table was read from. */
bool quotes_check(const struct layout *layout, const char *text, struct fault *fault);
