/* `monitor`: the server on one screen, from the replies to `stats`, `tables` and `tournament list`.
 */
#include <poll.h>
#include <termios.h>
#include <unistd.h>

#include "base/date.h"
#include "cornetctl/cornetctl.h"

enum { SECONDS_SHOWN = 40, BUCKETS = 32, LABEL_COLUMNS = 26, VALUE_COLUMNS = 10 };
enum { OTHER_ROWS = 14 }; /* than those of the two lists */

struct monitor {
    enum lang lang;
    struct buf text;
    int64_t asked_at, moves, buckets[BUCKETS]; /* at the last look */
    struct chart {
        double values[SECONDS_SHOWN]; /* the latest last */
    } players, rate, median, slowest;
};

#define SHOW(monitor, english, french, ...)                                                        \
    buf_printf(&(monitor)->text, IN_LANG((monitor)->lang, english, french), ##__VA_ARGS__)

static void monitor_column(struct monitor *monitor, const char *text, int columns)
{
    size_t length = text_fit(text, strlen(text), columns - 1);

    buf_printf(&monitor->text, "%.*s%*s", (int)length, text, columns - text_width(text, length),
               "");
}

static void monitor_chart(struct monitor *monitor, const char *label, struct chart *chart,
                          double value, int decimals)
{
    static const char *const marks[] = {"·", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"};
    double most = 0;

    memmove(chart->values, chart->values + 1, sizeof chart->values - sizeof value);
    chart->values[SECONDS_SHOWN - 1] = value;
    for (int i = 0; i < SECONDS_SHOWN; i++)
        most = fmax(most, chart->values[i]);
    monitor_column(monitor, label, LABEL_COLUMNS);
    for (int i = MAX(0, LABEL_COLUMNS + SECONDS_SHOWN + VALUE_COLUMNS - watch_window().ws_col);
         i < SECONDS_SHOWN; i++)
        buf_puts(&monitor->text,
                 marks[chart->values[i] > 0 ? (int)ceil(8 * (chart->values[i] / most)) : 0]);
    buf_printf(&monitor->text, " %.*f\n", decimals, value);
    if (decimals > 0 && monitor->lang == LANG_FR)
        *strrchr(monitor->text.data, '.') = ',';
}

/* Bucket i counts the replies that took at most 2^i microseconds. */
static double buckets_milliseconds(const int64_t counts[BUCKETS], int percent)
{
    int64_t all = 0, seen = 0;

    for (int i = 0; i < BUCKETS; i++)
        all += counts[i];
    for (int i = 0; i < BUCKETS && all > 0; i++)
        if (100 * (seen += counts[i]) >= percent * all)
            return ldexp(0.001, i);
    return 0;
}

static void monitor_traffic(struct monitor *monitor, const json_t *stats)
{
    enum lang lang = monitor->lang;
    const json_t *doors = json_object_get(stats, "doors");
    int64_t now = clock_steady(), moves = link_integer(stats, "moves"), fresh[BUCKETS];
    bool first = monitor->asked_at == 0;

    for (size_t i = 0; i < BUCKETS; i++) {
        int64_t count =
            json_integer_value(json_array_get(json_object_get(stats, "reply_buckets"), i));
        fresh[i] = first ? 0 : count - monitor->buckets[i];
        monitor->buckets[i] = count;
    }
    SHOW(monitor, "Players: %d on the game port, %d by ssh, %d on the web\n\n",
         "Joueurs : %d sur le port du jeu, %d par ssh, %d sur le web\n\n",
         (int)link_integer(doors, "game"), (int)link_integer(doors, "ssh"),
         (int)link_integer(doors, "web"));
    monitor_chart(monitor, IN_LANG(lang, "Players", "Joueurs"), &monitor->players,
                  (double)link_integer(stats, "clients"), 0);
    monitor_chart(
        monitor, IN_LANG(lang, "Moves a second", "Coups par seconde"), &monitor->rate,
        first ? 0 : (double)(moves - monitor->moves) * SECOND / (double)(now - monitor->asked_at),
        0);
    monitor_chart(monitor, IN_LANG(lang, "Reply time, median (ms)", "Réponse, médiane (ms)"),
                  &monitor->median, buckets_milliseconds(fresh, 50), 3);
    monitor_chart(monitor, IN_LANG(lang, "Reply time, 99% (ms)", "Réponse, 99 % (ms)"),
                  &monitor->slowest, buckets_milliseconds(fresh, 99), 3);
    monitor->asked_at = now;
    monitor->moves = moves;
}

static void monitor_disk(struct monitor *monitor, const json_t *stats)
{
    monitor_column(monitor, IN_LANG(monitor->lang, "Disk", "Disque"), LABEL_COLUMNS);
    if (json_is_true(json_object_get(stats, "storing")))
        SHOW(monitor, "working", "aucune erreur");
    else
        SHOW(monitor, "\033[1;31mREFUSES WRITES\033[m", "\033[1;31mREFUSE D'ÉCRIRE\033[m");
    if (json_is_integer(json_object_get(stats, "disk_room")))
        SHOW(monitor, ", %lld MB free", ", %lld Mo libres",
             (long long)link_integer(stats, "disk_room") / MEGABYTE);
    buf_putc(&monitor->text, '\n');
}

static void monitor_row(struct monitor *monitor, const json_t *row)
{
    const char *state = link_field(row, "state");
    const json_t *names = json_object_get(row, "names");
    struct buf about = {0};

    if (names == NULL)
        buf_printf(&about, IN_LANG(monitor->lang, "entrants: %d  %s", "inscrits : %d  %s"),
                   (int)link_integer(row, "players"), link_field(row, "title"));
    for (size_t i = 0; i < json_array_size(names); i++)
        buf_printf(&about, "%s%s", i > 0 ? ", " : "", json_string_value(json_array_get(names, i)));
    buf_printf(&monitor->text, "  %s  ", link_field(row, "id"));
    monitor_column(monitor, link_field(row, "rules"), LABEL_COLUMNS - 8);
    monitor_column(monitor,
                   IN_LANG(monitor->lang, state,
                           strcmp(state, "open") == 0     ? "en attente"
                           : strcmp(state, "paused") == 0 ? "en pause"
                                                          : "en cours"),
                   12);
    buf_printf(&monitor->text, "%s\n", buf_string(&about));
    buf_free(&about);
}

/* Those that have not ended. There are `all` of them, if that is more than the list has. */
static void monitor_list(struct monitor *monitor, const char *label, const json_t *list, int all)
{
    json_t *row, *going = json_array();
    size_t i;

    json_array_foreach (json_object_get(list, "rows"), i, row)
        if (strcmp(link_field(row, "state"), "ended") != 0)
            json_array_append(going, row);
    int count = (int)json_array_size(going);
    int shown = MIN(count, MAX(1, (watch_window().ws_row - OTHER_ROWS) / 2));
    buf_printf(&monitor->text, "\n\033[1m%s (", label);
    if (shown < MAX(count, all))
        SHOW(monitor, "%d of ", "%d sur ", shown);
    buf_printf(&monitor->text, "%d)\033[m\n", MAX(count, all));
    for (int at = 0; at < shown; at++)
        monitor_row(monitor, json_array_get(going, (size_t)at));
    json_decref(going);
}

static bool monitor_look(struct monitor *monitor, struct link *link)
{
    json_t *stats = link_request(link, "stats");
    json_t *tables = stats != NULL ? link_request(link, "tables") : NULL;
    json_t *tournaments = tables != NULL ? link_request(link, "tournament list") : NULL;
    bool ok = tournaments != NULL;

    if (ok) {
        monitor_traffic(monitor, stats);
        monitor_disk(monitor, stats);
        monitor_list(monitor, "Tables", tables, (int)link_integer(stats, "tables"));
        monitor_list(monitor, IN_LANG(link->lang, "Tournaments", "Tournois"), tournaments, 0);
        watch_draw(buf_string(&monitor->text),
                   IN_LANG(link->lang, "A chart's bar is one second. q quits.",
                           "Une barre par seconde. q pour quitter."),
                   link->lang);
        buf_free(&monitor->text);
    }
    json_decref(stats);
    json_decref(tables);
    json_decref(tournaments);
    return ok;
}

/* For a second. False on q, Ctrl-C, Ctrl-D, or the end of input. */
static bool monitor_wait(void)
{
    for (int64_t end = clock_steady() + SECOND, left; (left = end - clock_steady()) > 0;) {
        char key = 0;
        if (poll(&(struct pollfd){STDIN_FILENO, POLLIN}, 1, (int)(left / 1000) + 1) > 0 &&
            (read(STDIN_FILENO, &key, 1) != 1 || (key != '\0' && strchr("qQ\3\4", key) != NULL)))
            return false;
    }
    return true;
}

bool monitor_run(struct link *link, const struct words *words, const char *line)
{
    struct monitor monitor = {link->lang};
    struct termios before;
    bool ok;

    if (words->count + words->option_count > 1 || link->json || !isatty(STDOUT_FILENO) ||
        tcgetattr(STDIN_FILENO, &before) != 0)
        return link_refuse(
            link, "bad_argument",
            IN_LANG(
                link->lang,
                "monitor takes no argument, and needs a terminal. For a script, use stats --json.",
                "monitor ne prend pas d'argument, et demande un terminal. Pour un script, prenez stats --json."));
    struct termios keys = before;
    keys.c_lflag &= ~(tcflag_t)(ICANON | ECHO | ISIG);
    keys.c_cc[VMIN] = 1;
    tcsetattr(STDIN_FILENO, TCSANOW, &keys);
    while ((ok = monitor_look(&monitor, link)) && monitor_wait())
        continue;
    tcsetattr(STDIN_FILENO, TCSANOW, &before);
    return ok;
}
