/* Most commands go to the server as they are. Those in which cornetctl has a part are rows here. */
#include <err.h>

#include "cornetctl/marks/marks.h"

struct local_command {
    const char *names; /* folded, and separated by '|' */
    bool (*run)(struct link *link, const struct words *words, const char *line);
    const char *second; /* the same for the second word, or NULL for any */
};

static bool run_word_is(const struct words *words, int index, const char *choices)
{
    return index < words->count && line_word_is(words->word[index], choices);
}

static bool run_on_server(struct link *link, const char *line)
{
    json_t *reply = link_request(link, line);
    bool bye = link_reply_is(reply, "bye");
    bool ok = link_show(link, reply);

    if (bye)
        link_close(link);
    return ok;
}

/* The link must go on speaking JSON, so `mode` only chooses what is shown. */
static bool run_mode(struct link *link, const struct words *words, const char *line)
{
    if (words->count != 2 || !run_word_is(words, 1, "text|json")) {
        warnx(IN_LANG(link->lang, "type mode text or mode json", "tapez mode text ou mode json"));
        return false;
    }
    link->json = run_word_is(words, 1, "json");
    return run_on_server(link, link->json ? "mode json" : "mode console");
}

/* cornetctl's own messages follow the server's. */
static bool run_lang(struct link *link, const struct words *words, const char *line)
{
    if (!run_on_server(link, line))
        return false;
    if (run_word_is(words, 1, "en|fr"))
        link->lang = run_word_is(words, 1, "fr") ? LANG_FR : LANG_EN;
    return true;
}

/* The hang-up that follows is expected, and ends the console. */
static bool run_shutdown(struct link *link, const struct words *words, const char *line)
{
    if (!run_on_server(link, line))
        return false;
    link_await_close(link);
    return true;
}

/* As a first argument, main has taken it. */
static bool run_desk(struct link *link, const struct words *words, const char *line)
{
    return link_refuse(link, "not_allowed",
                       IN_LANG(link->lang, "leave the console, and run: cornetctl desk",
                               "quittez la console, et lancez : cornetctl desk"));
}

static const struct local_command *run_find_local(const struct words *words)
{
    static const struct local_command table[] = {
        {"backup", backup_run},
        {"block", destroy_address},
        {"class|classe", term_run, "export"},
        {"class|classe", class_run_forget, "forget"},
        {"class|classe", class_run_import, "import"},
        {"class|classe", class_run_reissue, "reissue"},
        {"desk|bureau", run_desk},
        {"forget", destroy_player},
        {"lang|langue", run_lang},
        {"mode", run_mode},
        {"monitor", monitor_run},
        {"reissue", class_run_reissue_one},
        {"shutdown", run_shutdown},
        {"table", destroy_table, "close"},
        {"tournament|tournoi", destroy_tournament, "delete"},
        {"tournament|tournoi", destroy_unfinished, "end"},
        {"tournament|tournoi", export_run, "export"},
        {"tournament|tournoi", destroy_entrant, "remove"},
        {"verify", verify_run},
    };

    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (run_word_is(words, 0, table[i].names) &&
            (table[i].second == NULL || run_word_is(words, 1, table[i].second)))
            return &table[i];
    return NULL;
}

bool run_needs_server(const char *command)
{
    return !line_word_is(command, "verify");
}

bool run_line(struct link *link, const char *line, bool watch)
{
    struct words words;
    char *copy = xstrdup(line);
    bool ok;

    /* Read as the server will, to agree with it on which lines are blank: those get no reply. */
    bool split = text_clean(copy) && words_split(copy, &words) == WORDS_OK;
    const struct local_command *local = split ? run_find_local(&words) : NULL;

    if (split && words.count + words.option_count == 0)
        ok = true;
    else if (local != NULL)
        ok = local->run(link, &words, line);
    else
        ok = watch ? watch_line(link, line) : run_on_server(link, line);
    free(copy);
    return ok;
}
