/* Reading and writing dates and durations. */
#include "base/date.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "base/clock.h"
#include "base/text.h"

enum { DAY_SECONDS = 24 * 60 * 60 };

/* strptime alone would take "27-1-5", and call the 32nd of a month malformed. */
static bool date_has_shape(const char *text)
{
    static const char shape[] = "0000-00-00T00:00:00";
    size_t length = strlen(text);

    if (length != strlen("0000-00-00") && length != strlen("0000-00-00T00:00") &&
        length != strlen(shape))
        return false;
    for (size_t i = 0; i < length; i++)
        if (shape[i] == '0'   ? !isdigit((unsigned char)text[i])
            : shape[i] == 'T' ? strchr("Tt ", text[i]) == NULL
                              : text[i] != shape[i])
            return false;
    return true;
}

enum date_reading date_parse(const char *text, int64_t *date)
{
    char whole[] = "0000-00-00T23:59:59";
    struct tm fields = {.tm_isdst = -1};

    if (!date_has_shape(text))
        return DATE_MALFORMED;
    if (strchr(text, ':') != NULL)
        strlcpy(strchr(whole, 'T'), "T00:00:00", sizeof "T00:00:00");
    for (size_t i = 0; text[i] != '\0'; i++)
        if (isdigit((unsigned char)text[i]))
            whole[i] = text[i];
    if (strptime(whole, "%Y-%m-%dT%H:%M:%S", &fields) == NULL)
        return DATE_UNREAL;
    if (fields.tm_year + 1900 > DATE_YEAR_MAX)
        return DATE_TOO_FAR;
    *date = mktime(&fields) * SECOND;
    return *date < 0 || strcmp(DATE_ISO(*date), whole) == 0 ? DATE_OK : DATE_UNREAL;
}

const char *date_format(int64_t date, const char *format, char space[DATE_SIZE])
{
    time_t seconds = (time_t)(date / SECOND);
    struct tm fields;

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat-nonliteral"
    if (localtime_r(&seconds, &fields) == NULL || strftime(space, DATE_SIZE, format, &fields) == 0)
        space[0] = '\0';
#pragma GCC diagnostic pop
    return space;
}

/* What `count` of the unit, and whatever follows it, come to. 0 if that is no unit. */
static double duration_in(double count, const char *unit)
{
    if (unit[0] == '\0' || text_among(unit, "m|mn|min"))
        return count * MINUTE;
    if (text_among(unit, "s"))
        return count * SECOND;
    if (tolower((unsigned char)unit[0]) != 'h')
        return 0;
    const char *rest = unit + 1 + strspn(unit + 1, "0123456789");
    long minutes = strtol(unit + 1, NULL, 10);
    if (minutes >= 60 || (rest[0] != '\0' && (rest == unit + 1 || !text_among(rest, "m|mn|min"))))
        return 0;
    return count * HOUR + (double)(minutes * MINUTE);
}

bool duration_parse(const char *text, int64_t *duration)
{
    size_t length = strspn(text, "0123456789.,");
    char number[32] = "";
    char *end;

    if (length == 0 || length >= sizeof number)
        return false;
    memcpy(number, text, length);
    if (strchr(number, ',') != NULL)
        *strchr(number, ',') = '.';
    double time = duration_in(strtod(number, &end), text + length);
    if (*end != '\0' || time > MINUTES_MAX * MINUTE)
        return false;
    *duration = (int64_t)time;
    return *duration > 0;
}

int date_day(int64_t date)
{
    time_t seconds = (time_t)(date / SECOND);
    struct tm local = {0};

    localtime_r(&seconds, &local);
    return (int)((seconds + local.tm_gmtoff) / DAY_SECONDS);
}

const char *date_format_day(int day, char space[DATE_SIZE])
{
    time_t seconds = (time_t)day * DAY_SECONDS;

    strftime(space, DATE_SIZE, "%F", gmtime_r(&seconds, &(struct tm){0}));
    return space;
}
