/* `class import CLASS FILE [slips=FILE.html]` and `class reissue CLASS [slips=FILE.html]`. */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"

bool class_run_import(struct link *link, const struct words *words, const char *line);
bool class_run_reissue(struct link *link, const struct words *words, const char *line);
