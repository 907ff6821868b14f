/* The log: one `key=value` line on standard error for each event, from any thread.
 * Control characters are escaped, so a message cannot forge a line or drive a terminal. */
#pragma once

#include "base/base.h"

void log_write(const char *level, const char *event, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define log_info(event, ...) log_write("info", event, __VA_ARGS__)
#define log_warn(event, ...) log_write("warn", event, __VA_ARGS__)
#define log_error(event, ...) log_write("error", event, __VA_ARGS__)

/* True once a minute at most, for what a fault or a client can repeat. `*next` starts at 0. */
bool log_due(int64_t *next);
