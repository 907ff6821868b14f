/* Command lines, before they are sent: making one from arguments, and checking it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#include "base/lang.h"
#include "base/words.h"
#include "cornetctl/fault.h"

/* Whether the line's command takes the rest of it as it is, with no quotes and no options. */
bool line_is_verbatim(const char *line);

/* The line that the server will split back into these arguments, to be freed. */
char *line_from_arguments(int count, char *const *arguments);

/* Removes `flag` from the end of a line that is not verbatim, and says whether it was there. */
bool line_take_flag(char *line, const char *flag);

/* Whether the line can go as one request. */
bool line_is_sound(const char *line, size_t length, struct fault *fault);

/* The same, saying why not on standard error. */
bool line_check(const char *line, size_t length, enum lang lang);

/* Whether `word`, case and accents apart, is one of `choices`, which are separated by '|'. */
bool line_word_is(const char *word, const char *choices);

/* Gives the value of the option `key`, or NULL. False if it is empty, or there is another. */
bool line_only_option(const struct words *words, const char *key, const char **value);
