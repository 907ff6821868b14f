/* Options in, and bytes out. */
#include <err.h>
#include <time.h>

#include "cornetctl/marks/private.h"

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

static bool delivery_is_waiting(const json_t *reply)
{
    return link_integer(reply, "left") > 0 && !json_is_true(json_object_get(reply, "stalled"));
}

/* The reply that ends the wait. In a tournament that goes on, `left` may also rise. */
static json_t *delivery_poll(struct link *link, const char *kind, const char *name)
{
    static const struct timespec pause = {.tv_nsec = 100L * 1000 * 1000};
    struct progress progress = progress_start(link, "Games graded", "Parties notées");
    int64_t done = 0, before = 0;
    json_t *reply;

    while (delivery_is_waiting(reply = link_ask(link, ".grading", kind, name, NULL))) {
        int64_t left = link_integer(reply, "left");
        json_decref(reply);
        done += before > left ? before - left : 0;
        before = left;
        progress_show(&progress, done, done + left);
        nanosleep(&pause, NULL);
    }
    progress_clear(&progress);
    return reply;
}

bool delivery_await_grades(struct link *link, const char *kind, const char *name)
{
    json_t *reply = delivery_poll(link, kind, name);

    if (!link_reply_is(reply, "grading"))
        return link_show(link, reply);
    bool stalled = json_is_true(json_object_get(reply, "stalled"));
    json_decref(reply);
    return !stalled ||
           link_refuse(
               link, "busy",
               IN_LANG(link->lang,
                       "the coach has reviewed no game for a minute, so marks are missing. "
                       "Look at the server's log, then export again.",
                       "le coach n'a analysé aucune partie depuis une minute : il manque des "
                       "notes. Consultez le journal du serveur, puis relancez l'export."));
}

void delivery_warn(struct buf *notes)
{
    for (char *rest = buf_string(notes), *note; (note = strsep(&rest, "\n")) != NULL;)
        if (*note != '\0')
            warnx("%s", note);
    buf_free(notes);
}

static bool delivery_copy(const struct link *link, struct parcel *parcel, FILE *stream)
{
    bool ok = parcel_write(parcel, stream);

    if (!ok)
        warn(IN_LANG(link->lang, "cannot read the temporary file",
                     "impossible de lire le fichier temporaire"));
    return ok;
}

bool delivery_write(const struct link *link, const char *path, struct parcel *parcel)
{
    struct output output;

    if (path == NULL) {
        bool ok = delivery_copy(link, parcel, stdout);
        fflush(stdout);
        return ok;
    }
    if (!output_may_replace(link, path) || !output_open(&output, link, path) ||
        !output_close(&output, delivery_copy(link, parcel, output.stream)))
        return false;
    if (link->json)
        link_print(json_pack("{ss ss}", "type", "exported", "file", path));
    else
        printf(IN_LANG(link->lang, "The export is in %s.\n", "L'export est dans %s.\n"), path);
    return true;
}

enum { TAIL_MAX = MEGABYTE };

static bool parcel_move_tail(struct parcel *parcel, struct fault *fault)
{
    if (parcel->spool == NULL && (parcel->spool = spool_open(fault)) == NULL)
        return false;
    fseeko(parcel->spool, 0, SEEK_END);
    fwrite(parcel->tail.data, 1, parcel->tail.length, parcel->spool);
    parcel->tail.length = 0;
    return spool_rewind(parcel->spool, fault);
}

bool parcel_spill(struct parcel *parcel, const struct link *link)
{
    struct fault fault = {link->lang};
    bool ok = parcel->tail.length < TAIL_MAX || parcel_move_tail(parcel, &fault) ||
              link_refuse(link, "storage", "%s", buf_string(&fault.message));

    buf_free(&fault.message);
    return ok;
}

bool parcel_write(struct parcel *parcel, FILE *stream)
{
    char block[BUFSIZ];

    while (parcel->spool != NULL && !feof(parcel->spool)) {
        size_t length = fread(block, 1, sizeof block, parcel->spool);
        if (ferror(parcel->spool))
            return false;
        fwrite(block, 1, length, stream);
    }
    fwrite(buf_string(&parcel->tail), 1, parcel->tail.length, stream);
    return true;
}

void parcel_free(struct parcel *parcel)
{
    if (parcel->spool != NULL)
        fclose(parcel->spool);
    buf_free(&parcel->tail);
    *parcel = (struct parcel){0};
}
