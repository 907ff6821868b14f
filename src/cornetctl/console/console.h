/* The admin's console. */
#pragma once

#include "cornetctl/cornetctl.h"

/* The console: commands from standard input, with line editing when that is a terminal. */

/* Runs commands until the input or the link ends. False if the link was lost or, when the
 * commands come from a pipe or a file, if any of them failed. */
bool console_run(struct link *link);

/* What the Tab key can offer. Commands and their arguments come from the server's `help`. */

struct completions {
    char **word; /* no two alike */
    size_t count;
};

/* The words that may follow `before` and that start like `typed`, case and accents apart. */
struct completions complete_word(struct link *link, const char *before, const char *typed);

/* The whole characters that they all start with, to be freed. There must be one word at least. */
char *complete_common_start(const struct completions *found);

void complete_free(struct completions *found);
