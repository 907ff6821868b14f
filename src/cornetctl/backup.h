/* `backup FILE`. */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"

bool backup_run(struct link *link, const struct words *words, const char *line);
