/* `tournament delete`, which asks first. */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"

bool delete_run(struct link *link, const struct words *words, const char *line);
