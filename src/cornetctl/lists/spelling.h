/* Whether a list's text was read in the right encoding, judged by what came out. */
#pragma once

#include "cornetctl/fault.h"

/* Refuses a character that could not be read at all. */
bool spelling_check_text(const char *text, int line, struct fault *fault);

/* Also refuses what no name holds, such as a symbol outside ASCII or, if the encoding was
 * `guessed`, an accented capital after a small letter. */
bool spelling_check_name(const char *name, bool guessed, int line, struct fault *fault);
