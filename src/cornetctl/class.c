/* Carrying a class list to the server, and its codes back to a page of slips. */
#include "cornetctl/class.h"

#include <err.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "cornetctl/input.h"
#include "cornetctl/line.h"
#include "cornetctl/output.h"
#include "cornetctl/roster.h"
#include "cornetctl/slips.h"

/* The reply to the import, or to the first line that was refused. */
static json_t *class_send(struct link *link, const char *class, const struct roster *roster)
{
    json_t *reply = link_request(link, ".roster");

    for (size_t i = 0; i < roster->count && link_reply_is(reply, "ok"); i++) {
        const struct roster_entry *entry = &roster->entries[i];
        json_decref(reply);
        reply = link_ask(link, ".student", entry->id, entry->real_name, entry->email, NULL);
    }
    if (!link_reply_is(reply, "ok"))
        return reply;
    json_decref(reply);
    return link_ask(link, ".import", class, NULL);
}

/* Codes are given once, so the reply is shown even if the slips cannot be written. */
static bool class_show_with_slips(struct link *link, json_t *reply, struct output *slips)
{
    size_t count = slips_write(slips->stream, reply, link->lang);
    bool written = output_close(slips, count > 0);

    if (!link_show(link, reply))
        return false;
    if (count == 0)
        warnx(IN_LANG(link->lang,
                      "no new code, so %s was not written. `class reissue` renews every code.",
                      "aucun nouveau code : %s n'a pas été écrit. « class reissue » renouvelle "
                      "tous les codes."),
              slips->path);
    else if (written)
        fprintf(link->json ? stderr : stdout,
                IN_LANG(link->lang, "Slips to print: %zu, in %s.\n",
                        "Fiches à imprimer : %zu, dans %s.\n"),
                count, slips->path);
    return written || count == 0;
}

static bool class_import(struct link *link, const char *class, const struct roster *roster,
                         const char *slips_path)
{
    struct output slips;

    fwrite(roster->summary.data, 1, roster->summary.length, link->json ? stderr : stdout);
    fflush(stdout);
    if (slips_path == NULL)
        return link_show(link, class_send(link, class, roster));
    return output_open(&slips, link, slips_path) &&
           class_show_with_slips(link, class_send(link, class, roster), &slips);
}

static bool class_spares_list(const char *list_path, const char *slips_path, struct fault *fault)
{
    struct stat list;
    struct stat slips;

    if (slips_path == NULL || stat(list_path, &list) != 0 || stat(slips_path, &slips) != 0 ||
        list.st_dev != slips.st_dev || list.st_ino != slips.st_ino)
        return true;
    return FAULT(fault, 0, "the slips would replace this list. Give slips= another file.",
                 "les fiches remplaceraient cette liste. Indiquez un autre fichier après slips=.");
}

bool class_run_import(struct link *link, const struct words *words, const char *line)
{
    struct fault fault = {.lang = link->lang};
    struct roster roster = {0};
    struct buf bytes = {0};
    const char *slips_path;

    /* The server explains the usage. */
    if (words->count != 4 || !line_only_option(words, "slips", &slips_path))
        return link_show(link, link_request(link, line));
    const char *path = words->word[3];
    bool ok = class_spares_list(path, slips_path, &fault) &&
              input_read(path, ROSTER_MEGABYTES_MAX, &bytes, &fault) &&
              roster_parse(&roster, bytes.data, bytes.length, &fault);
    if (ok)
        ok = class_import(link, words->word[2], &roster, slips_path);
    else
        link_refuse(
            link, "bad_argument",
            IN_LANG(link->lang, "%s: %s\nNothing was imported.", "%s : %s\nRien n'a été importé."),
            path, buf_string(&fault.message));
    roster_free(&roster);
    buf_free(&bytes);
    buf_free(&fault.message);
    return ok;
}

bool class_run_reissue(struct link *link, const struct words *words, const char *line)
{
    struct output slips;
    const char *path;

    if (words->count != 3 || !line_only_option(words, "slips", &path) || path == NULL)
        return link_show(link, link_request(link, line));
    return output_open(&slips, link, path) &&
           class_show_with_slips(link, link_ask(link, "class reissue", words->word[2], NULL),
                                 &slips);
}
