/* Time. */
#pragma once

#include "base/base.h"

/* The two clocks, in microseconds. */

#define SECOND INT64_C(1000000)
#define MINUTE (60 * SECOND)
#define HOUR (60 * MINUTE)
#define DAY (24 * HOUR)

/* For durations: it never goes back. */
int64_t clock_steady(void);

/* For dates: time since 1970, UTC. */
int64_t clock_wall(void);

/* Dates and durations as people type them. Dates are clock_wall()'s, and written in local time. */

enum { DATE_SIZE = 40, DATE_YEAR_MAX = 2100, MINUTES_MAX = 60 * 24 * 31 };

enum date_reading { DATE_OK, DATE_MALFORMED, DATE_UNREAL, DATE_TOO_FAR };

/* Reads 2027-01-15T23:59:59. The seconds are optional, a space may stand for the T, and a day alone
 * means its last second. An hour that summer time skips is unreal, like the 30th of February.
 * An offset such as +02:00 after the time replaces the local zone. */
enum date_reading date_parse(const char *text, int64_t *date);

/* By a format of strftime. The macros' results are valid to the end of the block. */
const char *date_format(int64_t date, const char *format, char space[DATE_SIZE]);
#define DATE_AS(date, format) date_format(date, format, (char[DATE_SIZE]){0})
#define DATE_ISO(date) DATE_AS(date, "%Y-%m-%dT%H:%M:%S")

/* What a person is shown says its zone: after the date, or at the head of a column of days. */
#define DATE_TEXT(date) DATE_AS(date, "%Y-%m-%d %H:%M %Z")
#define DATE_ZONE(date) DATE_AS(date, "%Z")

/* What the local calendar and clock read at a date, as time since they read 1970. */
int64_t date_local(int64_t date);

/* The local day of a date, as a number of days since 1970; and such a day as 2027-01-15. */
int date_day(int64_t date);
const char *date_format_day(int day, char space[DATE_SIZE]);
#define DAY_TEXT(day) date_format_day(day, (char[DATE_SIZE]){0})

/* Reads 90s, 20m, 20min, 1h, 1h30, 7d, or a bare number of minutes; a decimal point or comma will
 * do. False unless it is above 0 and up to MINUTES_MAX. */
bool duration_parse(const char *text, int64_t *duration);

/* The date that comes a valid duration later. Days keep the hour over a change of summer time. */
int64_t date_after(int64_t date, const char *duration);
