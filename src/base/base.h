/* What every file uses: the C library, allocation, trees and the two languages. */
#pragma once

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/param.h>
#include <sys/queue.h>
#include <sys/tree.h>

/* Allocation that cannot fail: exhausted memory aborts. Also two macros that every folder uses. */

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

/* The product's two languages. */

enum lang { LANG_EN, LANG_FR };

/* Picks one of two texts. As a printf format, both are checked by the compiler. */
#define IN_LANG(lang, english, french) ((lang) == LANG_FR ? (french) : (english))

/* "s" if `count` takes a plural in that language. */
static inline const char *lang_s(enum lang lang, int64_t count)
{
    return count > 1 || (count == 0 && lang == LANG_EN) ? "s" : "";
}

/* "en" or "fr". */
const char *lang_code(enum lang lang);
bool lang_parse(const char *code, enum lang *lang);

/* French if the first of LC_ALL, LC_MESSAGES and LANG that is set says so. */
enum lang lang_from_environment(void);

/* Two additions to libbsd's red-black trees. */

/* -1, 0 or 1, as a comparison function returns. */
#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

/* RB_GENERATE_STATIC, which libbsd spells with an __unused that it does not define. */
#define TREE_FUNCTIONS(name, type, field, compare)                                                 \
    RB_GENERATE_INTERNAL(name, type, field, compare, __attribute__((unused)) static)
