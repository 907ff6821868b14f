/* From the shell's arguments to the server's grammar. */
#include <err.h>

#include "cornetctl/cornetctl.h"

bool line_is_verbatim(const char *line)
{
    line += strspn(line, " ");
    return strcspn(line, " ") == 3 && strncasecmp(line, "say", 3) == 0;
}

/* A quote before the '=' would make a plain word of an option, so only its value is quoted. */
static void line_add_argument(struct buf *line, const char *argument)
{
    size_t key = strcspn(argument, "= \"");

    if (key > 0 && argument[key] == '=') {
        buf_add(line, argument, key + 1);
        argument += key + 1;
    }
    words_quote(line, argument);
}

char *line_from_arguments(int count, char *const *arguments)
{
    struct buf line = {0};

    for (int i = 0; i < count; i++) {
        if (i > 0)
            buf_putc(&line, ' ');
        if (line_is_verbatim(arguments[0]))
            buf_puts(&line, arguments[i]);
        else
            line_add_argument(&line, arguments[i]);
    }
    return buf_string(&line);
}

bool line_take_flag(char *line, const char *flag)
{
    size_t end = strlen(line);
    size_t length = strlen(flag);

    while (end > 0 && line[end - 1] == ' ')
        end--;
    if (line_is_verbatim(line) || end <= length)
        return false;
    char *last = line + end - length;
    if (last[-1] != ' ' || strncmp(last, flag, length) != 0)
        return false;
    last[-1] = '\0';
    return true;
}

static bool line_has_control(const char *line, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if ((unsigned char)line[i] < ' ' || line[i] == '\177')
            return true;
    return false;
}

static bool line_is_utf8(const char *line)
{
    char *copy = xstrdup(line);
    bool valid = text_clean(copy);

    free(copy);
    return valid;
}

bool line_is_sound(const char *line, size_t length, struct fault *fault)
{
    if (length > LINE_MAX_BYTES)
        return FAULT(fault, 0, "a command holds %d bytes at most",
                     "une commande ne peut pas dépasser %d octets", LINE_MAX_BYTES);
    if (line_has_control(line, length))
        return FAULT(fault, 0, "a command cannot hold a newline or another control character",
                     "une commande ne peut contenir ni saut de ligne ni caractère de contrôle");
    return line_is_utf8(line) || FAULT(fault, 0, "a command must be written in UTF-8",
                                       "une commande doit être écrite en UTF-8");
}

bool line_check(const char *line, size_t length, enum lang lang)
{
    struct fault fault = {lang};
    bool ok = line_is_sound(line, length, &fault);

    if (!ok)
        warnx("%s", buf_string(&fault.message));
    buf_free(&fault.message);
    return ok;
}

bool line_word_is(const char *word, const char *choices)
{
    return text_among(KEYWORD(word), choices);
}

bool line_only_option(const struct words *words, const char *key, const char **value)
{
    *value = words->option_count > 0 ? words->option[0].value : NULL;
    return *value == NULL ||
           (words->option_count == 1 && line_word_is(words->option[0].key, key) && **value != '\0');
}
