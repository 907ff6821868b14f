/* A growing run of bytes. A zeroed buf is empty and owns no memory. */
#pragma once

#include "base/base.h"

struct buf {
    char *data;
    size_t length;
    size_t capacity;
};

/* Makes room for `extra` more bytes and a final NUL. */
void buf_grow(struct buf *buf, size_t extra);

/* Adds `length` bytes for the caller to fill. Inline, as are those that follow, because replies are
 * made of many short constant pieces. */
static inline char *buf_extend(struct buf *buf, size_t length)
{
    if (buf->data == NULL || buf->capacity - buf->length <= length)
        buf_grow(buf, length);
    buf->length += length;
    return buf->data + buf->length - length;
}

static inline void buf_add(struct buf *buf, const void *bytes, size_t length)
{
    memcpy(buf_extend(buf, length), bytes, length);
}

/* Adds the first `length` of `size` bytes. A copy of a small constant size needs no call. */
static inline void buf_add_part(struct buf *buf, const void *bytes, size_t size, size_t length)
{
    char *room = buf_extend(buf, size);

    buf->length -= size - length;
    memcpy(room, bytes, size);
}

static inline void buf_puts(struct buf *buf, const char *text)
{
    buf_add(buf, text, strlen(text));
}

static inline void buf_putc(struct buf *buf, char byte)
{
    buf_add(buf, &byte, 1);
}

/* The bytes as a C string, valid until the buf next changes. */
static inline char *buf_string(struct buf *buf)
{
    *buf_extend(buf, 0) = '\0';
    return buf->data;
}

void buf_put_int(struct buf *buf, int64_t number);
void buf_repeat(struct buf *buf, const char *text, int times);
void buf_printf(struct buf *buf, const char *format, ...) __attribute__((format(printf, 2, 3)));
void buf_vprintf(struct buf *buf, const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));

/* Removes the first `length` bytes. */
void buf_consume(struct buf *buf, size_t length);

/* Releases the memory, and leaves an empty buf that can be used again. */
void buf_free(struct buf *buf);
