/* Showing the totals and the recent days. */
#include "features/admin/private.h"

enum { SPARK_LEVELS = 8, DATE_COLUMNS = 13, COUNT_COLUMNS = 11 };

/* The lowest mark is for a quiet day alone. */
static const char *spark(const struct page *page, int64_t value, int64_t most)
{
    static const char *const marks[2][SPARK_LEVELS + 1] = {
        {"·", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"},
        {"_", ".", ":", "-", "=", "+", "*", "#", "@"},
    };

    return marks[page->reader->prefs.ascii][value > 0 ? (value * SPARK_LEVELS - 1) / most + 1 : 0];
}

void trend_text(struct page *page, const struct usage_log *log, int column)
{
    const int64_t *total = log->total.of;
    int64_t most = 0;

    page_styled(page, STRONG, TR(page, "In all", "Au total"));
    page_tab(page, column);
    SAY(page, "games finished: %" PRId64 ", moves: %" PRId64 "\n",
        "parties terminées : %" PRId64 ", coups : %" PRId64 "\n", total[USE_FINISHED],
        total[USE_MOVES]);
    for (int ago = 0; ago < USAGE_DAYS; ago++)
        if (usage_on(log, ago).of[USE_FINISHED] > most)
            most = usage_on(log, ago).of[USE_FINISHED];
    page_styled(page, STRONG, TR(page, "Games each day", "Parties par jour"));
    page_tab(page, column);
    for (int ago = USAGE_DAYS; ago-- > 0;)
        PUT(page, "%s", spark(page, usage_on(log, ago).of[USE_FINISHED], most));
    PUT(page, "\n");
    page_tab(page, column);
    SAY(page, "%d weeks: %" PRId64 " at most, %" PRId64 " today\n",
        "%d semaines : %" PRId64 " au plus, %" PRId64 " aujourd'hui\n", USAGE_DAYS / 7, most,
        usage_on(log, 0).of[USE_FINISHED]);
}

static void trend_row(struct page *page, const char *label, const struct uses *uses)
{
    PUT(page, "%s", label);
    for (int use = 0; use < USES; use++)
        page_right(page, DATE_COLUMNS + (use + 1) * COUNT_COLUMNS, "%" PRId64, uses->of[use]);
    PUT(page, "\n");
}

void trend_table(struct page *page, const struct usage_log *log)
{
    page_style(page, STRONG);
    SAY(page, "\nDay (%s)", "\nJour (%s)", DATE_ZONE(clock_wall()));
    page_tab(page, DATE_COLUMNS);
    SAY(page, "   Finished    Started      Moves   Sign-ups     Tables       Peak",
        "  Terminées Commencées      Coups   Inscrits     Tables  Affluence");
    page_style(page, PLAIN);
    PUT(page, "\n");
    for (int ago = USAGE_DAYS; ago-- > 0;) {
        struct uses uses = usage_on(log, ago);
        if (memcmp(&uses, &(struct uses){0}, sizeof uses) != 0)
            trend_row(page, DAY_TEXT(log->today - ago), &uses);
    }
    trend_row(page, TR(page, "In all", "Au total"), &log->total);
}

/* Closes the object. */
static void uses_json(struct buf *out, struct uses uses)
{
    JSON_INT(out, "games_finished", uses.of[USE_FINISHED]);
    JSON_INT(out, "games_started", uses.of[USE_STARTED]);
    JSON_INT(out, "moves", uses.of[USE_MOVES]);
    JSON_INT(out, "new_players", uses.of[USE_PLAYERS]);
    JSON_INT(out, "tables", uses.of[USE_TABLES]);
    JSON_INT(out, "clients_peak", uses.of[USE_PEAK]);
    writer_close(out, '}');
}

void trend_json(struct buf *out, const struct usage_log *log)
{
    JSON_OBJECT(out, "total");
    uses_json(out, log->total);
    JSON_STRING(out, "zone", DATE_ZONE(clock_wall()));
    JSON_ARRAY(out, "days");
    for (int ago = USAGE_DAYS; ago-- > 0;) {
        buf_putc(out, '{');
        JSON_STRING(out, "date", DAY_TEXT(log->today - ago));
        uses_json(out, usage_on(log, ago));
    }
    writer_close(out, ']');
}
