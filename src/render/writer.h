/* A JSON writer that appends straight to the output, in ASCII.
 *
 * Every value is followed by a comma, which the closing bracket then replaces, so the writer has no
 * state. Keys are literals, joined to their punctuation by the compiler. */
#pragma once

#include <stdbool.h>

#include "base/buf.h"

void writer_string(struct buf *out, const char *text); /* null for NULL */
void writer_int(struct buf *out, int64_t number);
void writer_real(struct buf *out, double number); /* to four decimals; null for NaN */
void writer_close(struct buf *out, char bracket);

/* A key that is not a literal. It must need no escaping. */
void writer_key(struct buf *out, const char *key);

#define JSON_KEY(out, key) buf_puts(out, "\"" key "\":")
#define JSON_STRING(out, key, text) (JSON_KEY(out, key), writer_string(out, text))
#define JSON_INT(out, key, number) (JSON_KEY(out, key), writer_int(out, (int64_t)(number)))
#define JSON_REAL(out, key, number) (JSON_KEY(out, key), writer_real(out, number))
#define JSON_BOOL(out, key, value)                                                                 \
    ((value) ? buf_puts(out, "\"" key "\":true,") : buf_puts(out, "\"" key "\":false,"))
#define JSON_NULL(out, key) buf_puts(out, "\"" key "\":null,")
#define JSON_ARRAY(out, key) buf_puts(out, "\"" key "\":[")
#define JSON_OBJECT(out, key) buf_puts(out, "\"" key "\":{")
