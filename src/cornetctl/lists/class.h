/* `class import`, `class reissue` and `class forget`: their files, and the questions they ask. */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"

bool class_run_import(struct link *link, const struct words *words, const char *line);
bool class_run_reissue(struct link *link, const struct words *words, const char *line);
bool class_run_reissue_one(struct link *link, const struct words *words, const char *line);
bool class_run_forget(struct link *link, const struct words *words, const char *line);
