/* Reading yes or no from the terminal. */
#include <signal.h>
#include <unistd.h>

#include "cornetctl/cornetctl.h"

enum { ANSWER_MAX_BYTES = 32 };

bool confirm_would_ask(void)
{
    return isatty(STDIN_FILENO) && isatty(STDERR_FILENO);
}

void signal_interrupt(int signal_number)
{
}

static bool confirm_ask(const char *question)
{
    struct buf answer = {0};
    struct sigaction before;
    int byte;

    if (!confirm_would_ask())
        return true;
    fflush(stdout);
    sigaction(SIGINT, &(struct sigaction){.sa_handler = signal_interrupt}, &before);
    fprintf(stderr, "%s ", question);
    while ((byte = getchar()) != EOF && byte != '\n')
        if (byte != ' ' && answer.length < ANSWER_MAX_BYTES)
            buf_putc(&answer, (char)byte);
    sigaction(SIGINT, &before, NULL);
    if (byte == EOF) {
        clearerr(stdin); /* Ctrl-C and Ctrl-D answer the question, and do not end the console */
        fputc('\n', stderr);
    }
    bool yes =
        byte != EOF && text_clean(buf_string(&answer)) && line_word_is(answer.data, "y|yes|o|oui");
    buf_free(&answer);
    return yes;
}

bool confirm(const struct link *link, char *question)
{
    bool yes = confirm_ask(question);

    free(question);
    return yes || link_refuse(link, "not_allowed",
                              IN_LANG(link->lang, "nothing was changed", "rien n'a été modifié"));
}
