/* Reading and writing dates and durations. */
#include <time.h>

#include "base/date.h"
#include "base/text.h"

static const char number_bytes[] = "0123456789.,";

/* strptime alone would take "27-1-5", and call the 32nd of a month malformed. */
static bool date_has_shape(const char *text, size_t length)
{
    static const char shape[] = "0000-00-00T00:00:00";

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

/* The +02:00 that ends a text with a time, or NULL. */
static const char *date_read_offset(const char *text, long *seconds)
{
    const char *time = strchr(text, ':');
    const char *offset = time != NULL ? strpbrk(time, "+-") : NULL;
    struct tm fields = {0};
    const char *end = offset != NULL ? strptime(offset, "%z", &fields) : NULL;

    *seconds = fields.tm_gmtoff;
    return end != NULL && *end == '\0' && labs(*seconds) < DAY / SECOND ? offset : NULL;
}

enum date_reading date_parse(const char *text, int64_t *date)
{
    char whole[] = "0000-00-00T23:59:59";
    struct tm fields = {.tm_isdst = -1};
    long ahead;
    const char *offset = date_read_offset(text, &ahead);
    size_t length = offset != NULL ? (size_t)(offset - text) : strlen(text);

    if (!date_has_shape(text, length))
        return DATE_MALFORMED;
    if (strchr(text, ':') != NULL)
        strlcpy(strchr(whole, 'T'), "T00:00:00", sizeof "T00:00:00");
    for (size_t i = 0; i < length; i++)
        if (isdigit((unsigned char)text[i]))
            whole[i] = text[i];
    if (strptime(whole, "%Y-%m-%dT%H:%M:%S", &fields) == NULL)
        return DATE_UNREAL;
    if (fields.tm_year + 1900 > DATE_YEAR_MAX)
        return DATE_TOO_FAR;
    *date = (offset != NULL ? timegm(&fields) - ahead : mktime(&fields)) * SECOND;
    /* Either call has moved the fields of a date that does not exist. */
    char real[DATE_SIZE];
    strftime(real, sizeof real, "%Y-%m-%dT%H:%M:%S", &fields);
    return *date < 0 || strcmp(real, whole) == 0 ? DATE_OK : DATE_UNREAL;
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

static bool unit_is_days(const char *unit)
{
    return text_among(KEYWORD(unit), "d|j");
}

/* What `count` of the unit, and whatever follows it, come to. 0 if that is no unit. */
static double duration_in(double count, const char *unit)
{
    if (unit[0] == '\0' || text_among(unit, "m|mn|min"))
        return count * MINUTE;
    if (text_among(unit, "s"))
        return count * SECOND;
    if (unit_is_days(unit))
        return count * DAY;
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
    size_t length = strspn(text, number_bytes);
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

int64_t date_after(int64_t date, const char *duration)
{
    time_t seconds = (time_t)(date / SECOND);
    struct tm fields = {0};
    int64_t time = 0;

    duration_parse(duration, &time);
    if (time < DAY || !unit_is_days(duration + strspn(duration, number_bytes)))
        return date + time;
    localtime_r(&seconds, &fields);
    fields.tm_mday += (int)(time / DAY);
    fields.tm_isdst = -1;
    return mktime(&fields) * SECOND + date % SECOND + time % DAY;
}

int64_t date_local(int64_t date)
{
    time_t seconds = (time_t)(date / SECOND);
    struct tm local = {0};

    localtime_r(&seconds, &local);
    return date + local.tm_gmtoff * SECOND;
}

int date_day(int64_t date)
{
    return (int)(date_local(date) / DAY);
}

const char *date_format_day(int day, char space[DATE_SIZE])
{
    time_t seconds = (time_t)(day * (DAY / SECOND));

    strftime(space, DATE_SIZE, "%F", gmtime_r(&seconds, &(struct tm){0}));
    return space;
}
