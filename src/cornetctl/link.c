/* Requests and replies over the admin socket. */
#include <err.h>
#include <pthread.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <unistd.h>

#include "base/datadir.h"
#include "cornetctl/cornetctl.h"

enum { GREETING_SECONDS = 10, FOREVER = 0 };

const char *link_field(const json_t *object, const char *key)
{
    const char *value = json_string_value(json_object_get(object, key));

    return value != NULL ? value : "";
}

int64_t link_integer(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

bool link_reply_is(const json_t *reply, const char *type)
{
    return strcmp(link_field(reply, "type"), type) == 0;
}

const char *link_text(const struct link *link, const json_t *reply)
{
    return link->json ? link->line : link_field(reply, "text");
}

/* Takes `reply` if the link keeps its errors. */
static bool link_keep(const struct link *link, json_t *reply)
{
    if (link->refusal == NULL)
        return false;
    if (*link->refusal == NULL && link_reply_is(reply, "error"))
        *link->refusal = reply;
    else
        json_decref(reply);
    return true;
}

bool link_show(const struct link *link, json_t *reply)
{
    if (reply == NULL)
        return false;
    bool ok = !link_reply_is(reply, "error");
    if (link_keep(link, reply))
        return ok;
    fputs(link_text(link, reply), ok || link->json ? stdout : stderr);
    fflush(stdout);
    json_decref(reply);
    return ok;
}

void link_print(json_t *reply)
{
    json_dumpf(xchecked(reply), stdout, JSON_COMPACT | JSON_ENSURE_ASCII);
    putchar('\n');
    fflush(stdout);
    json_decref(reply);
}

json_t *link_error(const char *code, const char *message)
{
    json_t *text = json_string(message); /* NULL if it quotes a path that is not in UTF-8 */

    return xchecked(json_pack("{ss ss so}", "type", "error", "code", code, "message",
                              text != NULL ? text : json_string(code)));
}

bool link_fail(const struct link *link, json_t *error)
{
    if (!link_keep(link, error))
        link_print(error);
    return false;
}

/* Says that the server is out of reach, which is no reply, even with --json. */
static void link_report_gone(const struct link *link, char *message)
{
    if (link->refusal != NULL)
        link_fail(link, link_error(LINK_GONE, message));
    else
        warnx("%s", message);
    free(message);
}

bool link_refuse(const struct link *link, const char *code, const char *format, ...)
{
    struct buf message = {0};
    va_list args;

    va_start(args, format);
    buf_vprintf(&message, format, args);
    va_end(args);
    if (link->json)
        link_fail(link, link_error(code, buf_string(&message)));
    else
        warnx("%s", buf_string(&message));
    buf_free(&message);
    return false;
}

void link_close(struct link *link)
{
    if (link->stream != NULL)
        fclose(link->stream);
    free(link->line);
    link->stream = NULL;
    link->line = NULL;
    link->line_size = 0;
}

/* A failure is left for the next read to find, after the server's last words. */
static void link_send(const struct link *link, const char *line)
{
    char *whole = xasprintf("%s\n", line);

    for (const char *rest = whole; *rest != '\0';) {
        ssize_t sent = send(fileno(link->stream), rest, strlen(rest), MSG_NOSIGNAL);
        if (sent < 0)
            break;
        rest += sent;
    }
    free(whole);
}

/* The next JSON line, or NULL if there is none. The greeting is text, and is skipped. */
static json_t *link_receive(struct link *link)
{
    while (getline(&link->line, &link->line_size, link->stream) > 0)
        if (link->line[0] == '{')
            return json_loads(link->line, 0, NULL);
    return NULL;
}

json_t *link_request(struct link *link, const char *line)
{
    json_t *reply;

    if (link->stream == NULL)
        return NULL;
    link_send(link, line);
    while ((reply = link_receive(link)) != NULL && link_reply_is(reply, "event")) {
        if (link->refusal == NULL)
            fputs(link_text(link, reply), stderr);
        json_decref(reply);
    }
    if (reply == NULL) {
        link_report_gone(link, xstrdup(IN_LANG(link->lang, "the server no longer answers",
                                               "le serveur ne répond plus")));
        link_close(link);
    }
    return reply;
}

json_t *link_ask(struct link *link, const char *command, ...)
{
    struct buf line = {0};
    va_list args;

    buf_puts(&line, command);
    va_start(args, command);
    for (const char *word; (word = va_arg(args, const char *)) != NULL;) {
        buf_putc(&line, ' ');
        words_quote(&line, word);
    }
    va_end(args);
    json_t *reply = link_request(link, buf_string(&line));
    buf_free(&line);
    return reply;
}

void link_await_close(struct link *link)
{
    json_t *event;

    while ((event = link_receive(link)) != NULL)
        json_decref(event);
    link_close(link);
}

static bool link_set(struct link *link, const char *setting, const char *value)
{
    json_t *reply = link_ask(link, setting, value, NULL);
    bool ok = reply != NULL;

    if (link_reply_is(reply, "error"))
        ok = link_refuse(link, link_field(reply, "code"), "%s", link_field(reply, "message"));
    json_decref(reply);
    return ok;
}

static bool link_wants_color(void)
{
    const char *refusal = getenv("NO_COLOR");

    return isatty(STDOUT_FILENO) && (refusal == NULL || *refusal == '\0');
}

static void link_set_patience(int fd, int seconds)
{
    struct timeval limit = {.tv_sec = seconds};

    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
}

static void link_explain_failure(const struct link *link)
{
    if (errno != ENOENT && errno != ECONNREFUSED) {
        link_report_gone(link, xasprintf(IN_LANG(link->lang, "cannot open %s/%s: %s",
                                                 "impossible d'ouvrir %s/%s : %s"),
                                         link->folder, DATADIR_SOCKET, strerror(errno)));
        return;
    }
    link_report_gone(
        link,
        xasprintf(
            IN_LANG(link->lang,
                    "no server is running on %s\n"
                    "Start cornetd, or give its data folder with --data DIR.",
                    "aucun serveur ne tourne sur %s\n"
                    "Lancez cornetd, ou indiquez son dossier de données avec --data DOSSIER."),
            link->folder));
}

/* One thread at a time, since connecting may change directory. */
static bool link_connect(int fd, const char *folder)
{
    static pthread_mutex_t turn = PTHREAD_MUTEX_INITIALIZER;

    pthread_mutex_lock(&turn);
    bool ok = datadir_connect(fd, folder) == 0;
    pthread_mutex_unlock(&turn);
    return ok;
}

bool link_open(struct link *link)
{
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);

    if (fd < 0 || !link_connect(fd, link->folder)) {
        link_explain_failure(link);
        if (fd >= 0)
            close(fd);
        return false;
    }
    link->stream = xchecked(fdopen(fd, "r"));

    /* A suspended server still accepts connections. Once it has spoken, it may take its time. */
    link_set_patience(fd, GREETING_SECONDS);
    if (!link_set(link, "mode", link->json ? "json" : "console") ||
        !link_set(link, "lang", lang_code(link->lang)) ||
        (link->refusal == NULL && link_wants_color() && !link_set(link, "color", "on")))
        return false;
    link_set_patience(fd, FOREVER);
    return true;
}
