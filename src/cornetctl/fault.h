/* What is wrong with a file, worded where it is found and shown by the command that asked. */
#pragma once

#include <stdbool.h>

#include "base/buf.h"
#include "base/lang.h"

struct fault {
    enum lang lang;
    struct buf message;
};

/* Replaces the message. `line` is 0 if the fault has none. Returns false, for the caller to. */
bool fault_set(struct fault *fault, int line, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#define FAULT(fault, line, english, french, ...)                                                   \
    fault_set(fault, line, IN_LANG((fault)->lang, english, french), ##__VA_ARGS__)
