/* `verify FILE`. It uses the link's settings alone, so the link need not be open. */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"

bool verify_run(struct link *link, const struct words *words, const char *line);
