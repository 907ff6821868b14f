/* With many clients, what a request needs is seldom in the processor's cache. */
#pragma once

#include <stddef.h>

/* Starts fetching an object that will be used soon. It may be NULL. */
static inline void prefetch(const void *object, size_t size)
{
    enum { CACHE_LINE = 64 };

    for (size_t at = 0; object != NULL && at < size; at += CACHE_LINE)
        __builtin_prefetch((const char *)object + at);
}
