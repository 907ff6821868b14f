/* Log lines. */
#include <time.h>

#include "base/buf.h"
#include "base/date.h"
#include "base/log.h"

void log_write(const char *level, const char *event, const char *format, ...)
{
    struct buf fields = {0};
    struct buf line = {0};
    char date[32];
    struct tm utc;
    time_t now = time(NULL);
    va_list args;

    va_start(args, format);
    buf_vprintf(&fields, format, args);
    va_end(args);

    strftime(date, sizeof date, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &utc));
    buf_printf(&line, "time=%s level=%s event=%s ", date, level, event);
    for (size_t i = 0; i < fields.length; i++) {
        unsigned char byte = (unsigned char)fields.data[i];
        if (byte < ' ' || byte == 0x7f)
            buf_printf(&line, "\\x%02x", byte);
        else
            buf_putc(&line, (char)byte);
    }
    buf_putc(&line, '\n');
    fwrite(line.data, 1, line.length, stderr);
    buf_free(&fields);
    buf_free(&line);
}

bool log_due(int64_t *next)
{
    int64_t now = clock_steady();

    if (now < *next)
        return false;
    *next = now + MINUTE;
    return true;
}
