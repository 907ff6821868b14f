/* Options in, and bytes out. */
#include "cornetctl/marks/delivery.h"

#include <err.h>
#include <time.h>

#include "base/clock.h"
#include "cornetctl/line.h"
#include "cornetctl/output.h"

bool delivery_read_options(struct link *link, const struct words *words, const char *line,
                           const char *const *keys, const char **values)
{
    for (int key = 0; keys[key] != NULL; key++)
        values[key] = NULL;
    for (int i = 0; i < words->option_count; i++) {
        int key = 0;
        while (keys[key] != NULL && !line_word_is(words->option[i].key, keys[key]))
            key++;
        if (keys[key] == NULL || values[key] != NULL) { /* the server words the refusal */
            link_show(link, link_request(link, line));
            return false;
        }
        if (*words->option[i].value == '\0' && strcmp(keys[key], "format") != 0)
            return link_refuse(link, "bad_argument",
                               IN_LANG(link->lang, "%s= needs a value.", "%s= attend une valeur."),
                               keys[key]);
        values[key] = words->option[i].value;
    }
    return true;
}

json_t *delivery_await_reviews(struct link *link, const char *id)
{
    static const struct timespec pause = {.tv_nsec = 100L * 1000 * 1000};
    int64_t before = 0;
    int64_t deadline = 0;

    for (;; nanosleep(&pause, NULL)) {
        json_t *reply = link_ask(link, "tournament show", id, NULL);
        if (!link_reply_is(reply, "tournament")) {
            link_show(link, reply);
            return NULL;
        }
        int64_t left = link_integer(reply, "ungraded");
        if (left == 0)
            return reply;
        json_decref(reply);
        if (left != before)
            deadline = clock_steady() + MINUTE;
        before = left;
        if (clock_steady() > deadline)
            break;
    }
    link_refuse(link, "busy",
                IN_LANG(link->lang,
                        "the coach has reviewed no game for a minute, so marks are missing. "
                        "Look at the server's log, then export again.",
                        "le coach n'a analysé aucune partie depuis une minute : il manque des "
                        "notes. Consultez le journal du serveur, puis relancez l'export."));
    return NULL;
}

void delivery_warn(struct buf *notes)
{
    for (char *rest = buf_string(notes), *note; (note = strsep(&rest, "\n")) != NULL;)
        if (*note != '\0')
            warnx("%s", note);
    buf_free(notes);
}

bool delivery_write(const struct link *link, const char *path, struct buf *bytes)
{
    struct output output;

    if (path == NULL) {
        fwrite(buf_string(bytes), 1, bytes->length, stdout);
        fflush(stdout);
        return true;
    }
    if (!output_may_replace(link, path) || !output_open(&output, link, path))
        return false;
    fwrite(buf_string(bytes), 1, bytes->length, output.stream);
    if (!output_close(&output, true))
        return false;
    if (link->json)
        link_print(json_pack("{ss ss}", "type", "exported", "file", path));
    else
        printf(IN_LANG(link->lang, "The export is in %s.\n", "L'export est dans %s.\n"), path);
    return true;
}
