/* `backup FILE`. */
#pragma once

#include "base/words.h"
#include "cornetctl/link.h"

/* False if the server failed. A failure to write is left on the stream, to be reported once. */
bool backup_fetch(struct link *link, FILE *file);

bool backup_run(struct link *link, const struct words *words, const char *line);
