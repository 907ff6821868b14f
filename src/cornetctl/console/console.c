/* Reading commands, through libedit or as plain lines. */
#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <signal.h>
#include <unistd.h>

#include "cornetctl/console/console.h"

enum { HISTORY_LINES = 500, LIST_COLUMNS = 80 };

struct console {
    struct link *link;
    bool interactive;
    EditLine *editor; /* NULL when reading plain lines */
    History *history; /* never saved, since it holds pupils' names */
};

static char *console_prompt(EditLine *editor)
{
    static char prompt[] = "cornet> ";

    return prompt;
}

static int console_count_characters(const char *text)
{
    int count = 0;

    for (; *text != '\0'; count++)
        text_next(&text);
    return count;
}

static void console_list(const struct completions *found)
{
    int column = LIST_COLUMNS;

    for (size_t i = 0; i < found->count; i++) {
        int width = text_width(found->word[i], strlen(found->word[i])) + 2;
        if (column + width >= LIST_COLUMNS) {
            putchar('\n');
            column = 0;
        }
        printf("%s  ", found->word[i]);
        column += width;
    }
    putchar('\n');
}

/* Types as much as is certain, or lists the choices if that adds nothing. */
static unsigned char console_apply(EditLine *editor, const char *typed,
                                   const struct completions *found)
{
    char *common = complete_common_start(found);
    int typed_length = console_count_characters(typed);
    bool progress = found->count == 1 || console_count_characters(common) > typed_length;

    if (progress) {
        el_deletestr(editor, typed_length);
        el_insertstr(editor, common);
        if (found->count == 1)
            el_insertstr(editor, " ");
    } else {
        console_list(found);
    }
    free(common);
    return progress ? CC_REFRESH : CC_REDISPLAY;
}

static unsigned char console_complete(EditLine *editor, int key)
{
    const LineInfo *line = el_line(editor);
    char *before = xchecked(strndup(line->buffer, (size_t)(line->cursor - line->buffer)));
    char *space = strrchr(before, ' ');
    char *start = space != NULL ? space + 1 : before;
    char *typed = xstrdup(start);
    void *link;

    *start = '\0';
    el_get(editor, EL_CLIENTDATA, &link);
    struct completions found = complete_word(link, before, typed);
    unsigned char action = found.count > 0 ? console_apply(editor, typed, &found) : CC_ERROR;
    complete_free(&found);
    free(typed);
    free(before);
    return ((struct link *)link)->stream != NULL ? action : CC_EOF;
}

/* Outside a UTF-8 locale, libedit drops accented letters without a word. */
static bool console_use_utf8(void)
{
    if (setlocale(LC_CTYPE, "") != NULL && strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return true;
    return setlocale(LC_CTYPE, "C.UTF-8") != NULL;
}

static void console_start_editor(struct console *console)
{
    EditLine *editor = xchecked(el_init("cornetctl", stdin, stdout, stderr));
    HistEvent event;

    console->editor = editor;
    console->history = xchecked(history_init());
    history(console->history, &event, H_SETSIZE, HISTORY_LINES);
    history(console->history, &event, H_SETUNIQUE, 1);
    el_set(editor, EL_HIST, history, console->history);
    el_set(editor, EL_EDITOR, "emacs");
    el_set(editor, EL_SIGNAL, 1);
    el_set(editor, EL_PROMPT, console_prompt);
    el_set(editor, EL_CLIENTDATA, console->link);
    /* The wide form, because the narrow one leaks its copies of the two strings. */
    el_wset(editor, EL_ADDFN, L"complete", L"Complete a word", console_complete);
    el_set(editor, EL_BIND, "^I", "complete", NULL);
    el_set(editor, EL_BIND, "^R", "em-inc-search-prev", NULL);
    el_set(editor, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    el_source(editor, NULL);
}

/* Ctrl-C drops the line being typed, as in a shell. */
static bool console_read_edited(struct console *console, struct buf *line)
{
    struct sigaction interrupt = {.sa_handler = signal_interrupt};
    struct sigaction before;
    HistEvent event;
    int count;

    sigaction(SIGINT, &interrupt, &before);
    const char *text = el_gets(console->editor, &count);
    bool interrupted = text == NULL && count < 0 && errno == EINTR;
    sigaction(SIGINT, &before, NULL);
    if (text == NULL) {
        putchar('\n');
        return interrupted;
    }
    buf_add(line, text, strcspn(text, "\n"));
    if (line->length > 0)
        history(console->history, &event, H_ENTER, buf_string(line));
    return true;
}

static bool console_read_plain(const struct console *console, struct buf *line)
{
    int byte;

    if (console->interactive) {
        fputs(console_prompt(NULL), stdout);
        fflush(stdout);
    }
    while ((byte = getchar()) != EOF && byte != '\n')
        buf_putc(line, (char)byte);
    if (line->length > 0 && line->data[line->length - 1] == '\r')
        line->length--;
    return byte != EOF || line->length > 0;
}

/* Puts the next line, without its end, in `line`. False at the end of the input. */
static bool console_read(struct console *console, struct buf *line)
{
    line->length = 0;
    return console->editor != NULL ? console_read_edited(console, line)
                                   : console_read_plain(console, line);
}

static bool console_execute(struct link *link, struct buf *line)
{
    char *text = buf_string(line);

    if (!line_check(text, line->length, link->lang))
        return false;
    bool watch = line_take_flag(text, "--watch");
    return run_line(link, text, watch);
}

static bool console_loop(struct console *console)
{
    struct link *link = console->link;
    struct buf line = {0};
    bool all_ok = true;
    bool ended_as_asked = false;

    while (link->stream != NULL && console_read(console, &line)) {
        bool ok = console_execute(link, &line);
        all_ok = all_ok && ok;
        ended_as_asked = ok && link->stream == NULL;
    }
    buf_free(&line);
    return console->interactive ? link->stream != NULL || ended_as_asked : all_ok;
}

bool console_run(struct link *link)
{
    struct console console = {link, isatty(STDIN_FILENO) && isatty(STDOUT_FILENO)};

    if (console.interactive) {
        bool edits = console_use_utf8();
        printf(IN_LANG(link->lang, "Cornet console. Type help; %sCtrl-D leaves.\n",
                       "Console de Cornet. Tapez aide ; %sCtrl-D quitte.\n"),
               edits ? IN_LANG(link->lang, "Tab completes, and ", "Tab complète et ") : "");
        if (edits)
            console_start_editor(&console);
    }
    bool ok = console_loop(&console);
    if (console.editor != NULL) {
        el_end(console.editor);
        history_end(console.history);
    }
    return ok;
}
