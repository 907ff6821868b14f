/* Byte buffers. */
#include "base/buf.h"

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
    uint64_t size = number < 0 ? -(uint64_t)number : (uint64_t)number;
    size_t digits = 1;

    if (number < 0)
        buf_putc(buf, '-');
    for (uint64_t rest = size; rest >= 10; rest /= 10)
        digits++;
    for (char *text = buf_extend(buf, digits); digits > 0; size /= 10)
        text[--digits] = (char)('0' + size % 10);
}

void buf_repeat(struct buf *buf, const char *text, int times)
{
    size_t length = strlen(text);

    for (int i = 0; i < times; i++)
        buf_add(buf, text, length);
}

static void buf_vsnprintf(struct buf *buf, const char *format, va_list args)
    __attribute__((format(printf, 2, 0)));
static void buf_vsnprintf(struct buf *buf, const char *format, va_list args)
{
    va_list again;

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

/* Screens are made of %s and %d, which cost far less here than vsnprintf takes to start. It gets
 * the rest of the format from the first conversion that is anything else. */
void buf_vprintf(struct buf *buf, const char *format, va_list args)
{
    for (;; format += 2) {
        if (*format != '%' && *format != '\0') {
            const char *mark = strchrnul(format, '%');
            buf_add(buf, format, (size_t)(mark - format));
            format = mark;
        }
        if (format[0] == '\0')
            break;
        if (format[1] == 's') {
            const char *text = va_arg(args, const char *);
            buf_puts(buf, text != NULL ? text : "(null)");
        } else if (format[1] == 'd') {
            buf_put_int(buf, va_arg(args, int));
        } else {
            buf_vsnprintf(buf, format, args);
            break;
        }
    }
    buf_string(buf);
}

void buf_printf(struct buf *buf, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    buf_vprintf(buf, format, args);
    va_end(args);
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
