/* Asking before something is destroyed. */
#pragma once

#include "cornetctl/link.h"

/* Shows `question`, which ends in "[y/N]" or "[o/N]", and frees it. Anything but yes is no, which
 * is then reported as an error. A script is not asked: without a terminal, the answer is yes. */
bool confirm(const struct link *link, char *question);

/* False for a script, which need not work out a question. */
bool confirm_would_ask(void);
