/* A page that redirects, handed to xdg-open. */
#include <err.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cornetctl/desk/private.h"

enum { PAGE_SECONDS = 60 };

struct browser {
    char *page; /* NULL once it is removed */
    pid_t opener;
    struct event *timer;
};

static bool is_set(const char *variable)
{
    const char *value = getenv(variable);

    return value != NULL && *value != '\0';
}

/* In the home folder, the one place that a confined browser, such as Ubuntu's, can read. */
static bool browser_write_page(struct browser *browser, const char *address)
{
    char *path = xasprintf("%s/cornet-desk-XXXXXX.html", is_set("HOME") ? getenv("HOME") : "/tmp");
    int fd = mkstemps(path, strlen(".html"));

    if (fd < 0) {
        free(path);
        return false;
    }
    browser->page = path;
    bool ok = dprintf(fd,
                      "<!doctype html>\n<meta http-equiv=\"refresh\" content=\"0; url=%s\">\n"
                      "<title>Cornet</title>\n<a href=\"%s\">Cornet</a>\n",
                      address, address) > 0;
    return close(fd) == 0 && ok;
}

/* In a process group of its own, so that Ctrl-C spares it, and with no say on our terminal. */
static bool browser_spawn(struct browser *browser)
{
    char program[] = "xdg-open";
    posix_spawn_file_actions_t files;
    posix_spawnattr_t settings;
    sigset_t restored;

    posix_spawn_file_actions_init(&files);
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++)
        posix_spawn_file_actions_addopen(&files, fd, "/dev/null", O_RDWR, 0);
    sigemptyset(&restored);
    sigaddset(&restored, SIGPIPE);
    posix_spawnattr_init(&settings);
    posix_spawnattr_setsigdefault(&settings, &restored);
    posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
    int failure = posix_spawnp(&browser->opener, program, &files, &settings,
                               (char *[]){program, browser->page, NULL}, environ);
    posix_spawnattr_destroy(&settings);
    posix_spawn_file_actions_destroy(&files);
    errno = failure;
    return failure == 0;
}

static void browser_tidy(evutil_socket_t fd, short what, void *context)
{
    struct browser *browser = context;

    if (browser->page != NULL)
        unlink(browser->page);
    free(browser->page);
    browser->page = NULL;
    if (browser->opener > 0)
        waitpid(browser->opener, NULL, WNOHANG);
}

struct browser *browser_open(struct event_base *loop, const char *address, enum lang lang)
{
    if (!is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY"))
        return NULL;
    struct browser *browser = xcalloc(1, sizeof *browser);
    browser->timer = xchecked(evtimer_new(loop, browser_tidy, browser));
    evtimer_add(browser->timer, &(struct timeval){PAGE_SECONDS});
    if (browser_write_page(browser, address) && browser_spawn(browser))
        return browser;
    warn(IN_LANG(lang, "open that address yourself, as xdg-open could not be started",
                 "ouvrez cette adresse vous-même, car xdg-open n'a pas pu être lancé"));
    browser_close(browser);
    return NULL;
}

void browser_close(struct browser *browser)
{
    if (browser == NULL)
        return;
    browser_tidy(-1, 0, browser);
    event_free(browser->timer);
    free(browser);
}
