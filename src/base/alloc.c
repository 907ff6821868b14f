/* Checked allocation. */
#include "base/base.h"

void *xchecked(void *pointer)
{
    if (pointer == NULL) {
        fputs("out of memory\n", stderr);
        abort();
    }
    return pointer;
}

void *xmalloc(size_t size)
{
    return xchecked(malloc(size > 0 ? size : 1));
}

void *xcalloc(size_t count, size_t size)
{
    return xchecked(calloc(count > 0 ? count : 1, size));
}

void *xmemdup(const void *data, size_t size)
{
    return memcpy(xmalloc(size), data, size);
}

char *xstrdup(const char *text)
{
    return xchecked(strdup(text));
}

char *xasprintf(const char *format, ...)
{
    char *text;
    va_list args;

    va_start(args, format);
    int length = vasprintf(&text, format, args);
    va_end(args);
    return xchecked(length < 0 ? NULL : text);
}

void *xreallocarray(void *array, size_t count, size_t size)
{
    return xchecked(reallocarray(array, count > 0 ? count : 1, size));
}

void *xgrow(void *array, size_t count, size_t size)
{
    /* The capacity is the next power of two, so it needs no field of its own. */
    if ((count & (count - 1)) != 0)
        return array;
    return xreallocarray(array, count > 0 ? 2 * count : 1, size);
}
