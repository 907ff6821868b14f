/* Carrying a class list to the server, and its codes back to a page of slips. */
#include <err.h>
#include <sys/stat.h>

#include "cornetctl/lists/private.h"

static bool class_open_slips(struct output *slips, const struct link *link, const char *path)
{
    struct stat file;

    if (stat(path, &file) == 0 && S_ISREG(file.st_mode) &&
        !confirm(link, xasprintf(IN_LANG(link->lang,
                                         "%s exists, and may hold codes that cannot be "
                                         "shown again. Replace it? [y/N]",
                                         "%s existe, et contient peut-être des codes qui ne "
                                         "seront plus affichés. Le remplacer ? [o/N]"),
                                 path)))
        return false;
    return output_open(slips, link, path);
}

/* Codes are given once, so the reply is shown even if the slips cannot be written. */
static bool class_show_with_slips(struct link *link, json_t *reply, struct output *slips)
{
    struct buf page = {0};
    size_t count = slips_render(&page, reply, link->lang);

    fputs(buf_string(&page), slips->stream);
    buf_free(&page);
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

static bool class_import(struct link *link, const struct import *import)
{
    const char *slips_path = import->options[IMPORT_SLIPS];
    const struct buf *summary = &import->roster.summary;
    struct output slips;

    fwrite(summary->data, 1, summary->length, link->json ? stderr : stdout);
    fflush(stdout);
    if (slips_path != NULL && !class_open_slips(&slips, link, slips_path))
        return false;
    json_t *reply = import_send(link, import);
    if (reply == NULL && slips_path != NULL)
        return output_close(&slips, false);
    return slips_path != NULL ? class_show_with_slips(link, reply, &slips) : link_show(link, reply);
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

static bool class_prepare(struct import *import, const struct words *words, struct fault *fault)
{
    struct buf bytes = {0};

    for (int i = 0; i < words->option_count; i++)
        if (!import_take_option(import, &words->option[i], fault))
            return false;
    bool ok = class_spares_list(import->path, import->options[IMPORT_SLIPS], fault) &&
              input_read(import->path, ROSTER_MEGABYTES_MAX, &bytes, fault) &&
              import_parse(import, &bytes, fault);
    buf_free(&bytes);
    return ok;
}

bool class_run_import(struct link *link, const struct words *words, const char *line)
{
    struct fault fault = {.lang = link->lang};

    /* The server explains the usage. */
    if (words->count != 4)
        return link_show(link, link_request(link, line));
    struct import import = {words->word[2], words->word[3]};
    bool ok = class_prepare(&import, words, &fault) ? class_import(link, &import)
                                                    : import_refuse(link, &import, &fault);
    import_free(&import);
    buf_free(&fault.message);
    return ok;
}

/* Asks before the class loses its codes, or everything. False, with the reason shown, to stop. */
static bool class_agree(struct link *link, const char *name, bool forget)
{
    json_t *class = link_ask(link, "class show", name, NULL);

    if (!link_reply_is(class, "class"))
        return link_show(link, class);
    char *question = xasprintf(
        forget
            ? IN_LANG(link->lang,
                      "Erase class %s for good, with its students (%zu), their games and their "
                      "marks? [y/N]",
                      "Effacer définitivement la classe %s, avec ses élèves (%zu), leurs parties "
                      "et leurs notes ? [o/N]")
            : IN_LANG(link->lang,
                      "Replace every code of class %s? Its slips (%zu) will stop working. [y/N]",
                      "Remplacer tous les codes de la classe %s ? Ses fiches (%zu) ne "
                      "fonctionneront plus. [o/N]"),
        link_field(class, "name"), json_array_size(json_object_get(class, "students")));
    json_decref(class);
    return confirm(link, question);
}

bool class_run_reissue(struct link *link, const struct words *words, const char *line)
{
    char name[LINE_MAX_BYTES + 1];
    struct output slips;
    const char *path;

    if (words->count < 3 || !line_only_option(words, "slips", &path))
        return link_show(link, link_request(link, line));
    if (!class_agree(link, words_join(words, 2, " ", name, sizeof name), false))
        return false;
    if (path == NULL)
        return link_show(link, link_request(link, line));
    return class_open_slips(&slips, link, path) &&
           class_show_with_slips(link, link_ask(link, "class reissue", name, NULL), &slips);
}

bool class_run_reissue_one(struct link *link, const struct words *words, const char *line)
{
    struct output slips;
    const char *path;

    if (words->count < 2 || !line_only_option(words, "slips", &path) || path == NULL)
        return link_show(link, link_request(link, line));
    return class_open_slips(&slips, link, path) &&
           class_show_with_slips(link, link_ask(link, "reissue", WORDS_REST(words, 1), NULL),
                                 &slips);
}

bool class_run_forget(struct link *link, const struct words *words, const char *line)
{
    char name[LINE_MAX_BYTES + 1];
    bool misused = words->count < 3 || words->option_count > 0;

    return (misused || class_agree(link, words_join(words, 2, " ", name, sizeof name), true)) &&
           link_show(link, link_request(link, line));
}
