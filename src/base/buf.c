/* Byte buffers. */
#include "base/buf.h"

#include <stdio.h>
#include <stdlib.h>

#include "base/alloc.h"

void buf_grow(struct buf *buf, size_t extra)
{
    size_t capacity = buf->capacity > 0 ? buf->capacity : 64;

    while (capacity <= buf->length + extra)
        capacity *= 2;
    if (buf->data == NULL || capacity != buf->capacity) {
        buf->data = xreallocarray(buf->data, capacity, 1);
        buf->capacity = capacity;
    }
}

void buf_put_int(struct buf *buf, int64_t number)
{
    char digits[20];
    size_t start = sizeof digits;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;

    if (number < 0)
        buf_putc(buf, '-');
    do {
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    } while (rest > 0);
    buf_add(buf, digits + start, sizeof digits - start);
}

void buf_repeat(struct buf *buf, const char *text, int times)
{
    size_t length = strlen(text);

    for (int i = 0; i < times; i++)
        buf_add(buf, text, length);
}

void buf_vprintf(struct buf *buf, const char *format, va_list args)
{
    va_list again;

    if (strchr(format, '%') == NULL) {
        buf_puts(buf, format);
        buf_string(buf);
        return;
    }
    va_copy(again, args);
    buf_grow(buf, 0);
    size_t room = buf->capacity - buf->length;
    int length = vsnprintf(buf->data + buf->length, room, format, args);
    if (length < 0)
        abort();
    if ((size_t)length >= room) {
        buf_grow(buf, (size_t)length);
        vsnprintf(buf->data + buf->length, (size_t)length + 1, format, again);
    }
    va_end(again);
    buf->length += (size_t)length;
}

void buf_printf(struct buf *buf, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    buf_vprintf(buf, format, args);
    va_end(args);
}

char *buf_string(struct buf *buf)
{
    buf_grow(buf, 0);
    buf->data[buf->length] = '\0';
    return buf->data;
}

void buf_consume(struct buf *buf, size_t length)
{
    buf->length -= length;
    if (buf->length > 0)
        memmove(buf->data, buf->data + length, buf->length);
}

void buf_free(struct buf *buf)
{
    free(buf->data);
    *buf = (struct buf){0};
}
