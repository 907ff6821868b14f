/* Writing JSON values. */
#include "render/render.h"

static void writer_escape(struct buf *out, int32_t character)
{
    if (character == '"' || character == '\\')
        buf_printf(out, "\\%c", character);
    else if (character == '\n')
        buf_puts(out, "\\n");
    else if (character < 0x10000)
        buf_printf(out, "\\u%04x", (unsigned)character);
    else
        buf_printf(out, "\\u%04x\\u%04x", 0xd7c0U + ((unsigned)character >> 10),
                   0xdc00U + ((unsigned)character & 0x3ff));
}

void writer_string(struct buf *out, const char *text)
{
    if (text == NULL) {
        buf_puts(out, "null,");
        return;
    }
    buf_putc(out, '"');
    for (;;) {
        const char *start = text;
        while (*text >= ' ' && *text <= '~' && *text != '"' && *text != '\\')
            text++;
        buf_add(out, start, (size_t)(text - start));
        if (*text == '\0')
            break;
        writer_escape(out, text_next(&text));
    }
    buf_puts(out, "\",");
}

void writer_int(struct buf *out, int64_t number)
{
    buf_put_int(out, number);
    buf_putc(out, ',');
}

void writer_real(struct buf *out, double number)
{
    if (isnan(number))
        buf_puts(out, "null,");
    else
        buf_printf(out, "%.4f,", fabs(number) < 0.00005 ? 0.0 : number); /* never "-0.0000" */
}

void writer_key(struct buf *out, const char *key)
{
    buf_putc(out, '"');
    buf_puts(out, key);
    buf_puts(out, "\":");
}

void writer_close(struct buf *out, char bracket)
{
    out->length -= out->data[out->length - 1] == ',';
    buf_putc(out, bracket);
    buf_putc(out, ',');
}
