/* Keeping a reply on the screen. */
#include <signal.h>
#include <unistd.h>

#include "cornetctl/cornetctl.h"

#define CURSOR_HOME "\033[H"
#define ERASE_LINE_END "\033[K"
#define ERASE_BELOW "\033[J"
#define WRAP_OFF "\033[?7l"
#define WRAP_ON "\033[?7h"

enum { FOOTER_ROWS = 2 };

static volatile sig_atomic_t watch_stopped;

static void watch_stop(int signal_number)
{
    watch_stopped = 1;
}

struct winsize watch_window(void)
{
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0)
        size = (struct winsize){.ws_row = USHRT_MAX, .ws_col = USHRT_MAX};
    return size;
}

/* Clearing first would flicker. */
void watch_draw(const char *text, const char *footer, enum lang lang)
{
    fputs(CURSOR_HOME WRAP_OFF, stdout);
    for (int rows = watch_window().ws_row - FOOTER_ROWS; rows > 0 && *text != '\0'; rows--) {
        size_t length = strcspn(text, "\n");
        printf(ERASE_LINE_END "%.*s\n", (int)length, text);
        text += length + (text[length] == '\n');
    }
    fputs(ERASE_BELOW, stdout);
    if (*text != '\0')
        fputs(IN_LANG(lang, "(More in a taller window.) ", "(Agrandissez pour voir la suite.) "),
              stdout);
    printf("%s" WRAP_ON "\n", footer);
    fflush(stdout);
}

static bool watch_once(struct link *link, const char *line)
{
    json_t *reply = link_request(link, line);

    if (reply == NULL || link_reply_is(reply, "error") || link->json || !isatty(STDOUT_FILENO))
        return link_show(link, reply);
    watch_draw(
        link_text(link, reply),
        IN_LANG(link->lang, "Every second. Ctrl-C stops.", "Chaque seconde. Ctrl-C pour arrêter."),
        link->lang);
    json_decref(reply);
    return true;
}

bool watch_line(struct link *link, const char *line)
{
    /* The first Ctrl-C lets the request finish, to keep the link in step. A second one kills. */
    struct sigaction stop = {.sa_handler = watch_stop, .sa_flags = SA_RESTART | SA_RESETHAND};
    struct sigaction before;
    bool ok = true;

    watch_stopped = 0;
    sigaction(SIGINT, &stop, &before);
    while (ok && !watch_stopped) {
        ok = watch_once(link, line) && !ferror(stdout);
        if (ok && !watch_stopped)
            sleep(1);
    }
    sigaction(SIGINT, &before, NULL);
    if (watch_stopped && isatty(STDOUT_FILENO))
        putchar('\n'); /* after the terminal's "^C" */
    return ok;
}
