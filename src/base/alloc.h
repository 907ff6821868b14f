/* Allocation that cannot fail: exhausted memory aborts. Also two macros that every folder uses. */
#pragma once

#include <stddef.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* The struct of `type` whose `member` is at `pointer`. */
#define CONTAINER_OF(pointer, type, member)                                                        \
    ((type *)(void *)((char *)(pointer)-offsetof(type, member)))

#define ALLOCATES __attribute__((returns_nonnull, warn_unused_result))

ALLOCATES void *xmalloc(size_t size);
ALLOCATES void *xcalloc(size_t count, size_t size);
ALLOCATES void *xmemdup(const void *data, size_t size);
ALLOCATES char *xstrdup(const char *text);
ALLOCATES char *xasprintf(const char *format, ...) __attribute__((format(printf, 1, 2)));
ALLOCATES void *xreallocarray(void *array, size_t count, size_t size);

/* Makes room for one more item in an array of `count` items that only this function has grown. */
ALLOCATES void *xgrow(void *array, size_t count, size_t size);

/* Returns what a library allocated, or aborts if that is NULL. */
ALLOCATES void *xchecked(void *pointer);
