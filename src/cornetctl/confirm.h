/* Asking before something is destroyed. */
#pragma once

#include <stdbool.h>

/* Shows `question`, which ends in "[y/N]" or "[o/N]", and waits for the answer.
 * Anything but yes is no. A script is not asked: without a terminal, the answer is yes. */
bool confirm(const char *question);
