/* Carrying a class list to the server, and its codes back to a page of slips. */
#include "cornetctl/lists/class.h"

#include <err.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "base/alloc.h"
#include "cornetctl/confirm.h"
#include "cornetctl/input.h"
#include "cornetctl/line.h"
#include "cornetctl/lists/conflicts.h"
#include "cornetctl/lists/roster.h"
#include "cornetctl/lists/sending.h"
#include "cornetctl/lists/settling.h"
#include "cornetctl/lists/slips.h"
#include "cornetctl/output.h"

enum option {
    OPTION_SLIPS,
    OPTION_ENCODING,
    OPTION_MATCH,
    OPTION_GROUP,
    OPTION_GROUP_COLUMN,
    OPTION_SAME,
    OPTION_NEW,
    OPTIONS
};

struct import {
    const char *class, *path;
    const char *options[OPTIONS]; /* NULL where not given */
    struct roster roster;
    struct settling settling;
};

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
    const char *slips_path = import->options[OPTION_SLIPS];
    const struct buf *summary = &import->roster.summary;
    struct output slips;

    fwrite(summary->data, 1, summary->length, link->json ? stderr : stdout);
    fflush(stdout);
    if (slips_path != NULL && !class_open_slips(&slips, link, slips_path))
        return false;
    json_t *reply =
        sending_import(link, &(struct sending){import->class, &import->roster, &import->settling,
                                               import->options[OPTION_MATCH]});
    if (link_reply_is(reply, "conflicts")) {
        if (slips_path != NULL)
            output_close(&slips, false);
        return conflicts_refuse(link, import->path, reply);
    }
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

static bool class_take_option(struct import *import, const struct option_word *given,
                              struct fault *fault)
{
    static const char *const keys[OPTIONS] = {"slips",        "encoding", "match", "group",
                                              "group-column", "same",     "new"};
    int option = 0;

    while (option < OPTIONS && !line_word_is(given->key, keys[option]))
        option++;
    if (option == OPTIONS)
        return FAULT(
            fault, 0,
            "%s= is none of slips=, encoding=, match=, group=, group-column=, same= and new=.",
            "%s= n'est ni slips=, ni encoding=, ni match=, ni group=, ni group-column=, ni same=, ni new=.",
            given->key);
    if (import->options[option] != NULL)
        return FAULT(fault, 0, "%s= is given twice. Give it once%s.",
                     "%s= figure deux fois. Ne l'indiquez qu'une fois%s.", keys[option],
                     option < OPTION_SAME ? ""
                                          : IN_LANG(fault->lang, ", with commas between its lines",
                                                    ", avec des virgules entre les lignes"));
    if (*given->value == '\0')
        return FAULT(fault, 0, "%s= needs a value.", "%s= attend une valeur.", keys[option]);
    if (option == OPTION_MATCH && !line_word_is(given->value, "email|name"))
        return FAULT(fault, 0, "match= takes email or name.", "match= attend email ou name.");
    import->options[option] = given->value;
    return true;
}

static bool class_prepare(struct import *import, const struct words *words, struct fault *fault)
{
    const char *const *options = import->options;
    struct buf bytes = {0};

    for (int i = 0; i < words->option_count; i++)
        if (!class_take_option(import, &words->option[i], fault))
            return false;
    import->roster.grouping.choice =
        (struct grouping_choice){options[OPTION_GROUP], options[OPTION_GROUP_COLUMN]};
    bool ok = class_spares_list(import->path, options[OPTION_SLIPS], fault) &&
              input_read(import->path, ROSTER_MEGABYTES_MAX, &bytes, fault) &&
              roster_parse(&import->roster, buf_string(&bytes), bytes.length,
                           options[OPTION_ENCODING], fault) &&
              settling_read(&import->settling, &import->roster, options[OPTION_SAME],
                            options[OPTION_NEW], fault);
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
    bool ok = class_prepare(&import, words, &fault);
    if (ok)
        ok = class_import(link, &import);
    else
        link_refuse(
            link, "bad_argument",
            IN_LANG(link->lang, "%s: %s\nNothing was imported.", "%s : %s\nRien n'a été importé."),
            import.path, buf_string(&fault.message));
    settling_free(&import.settling);
    roster_free(&import.roster);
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
