/* Splitting a line into words, and quoting a word. */
#include "base/words.h"

/* Unquotes the word at `*cursor` in place and steps past it. `*equals` gets its option's '='. */
static bool words_take(char **cursor, char **equals)
{
    char *start = *cursor;
    char *in = start;
    char *out = start;
    bool quoted = false;

    *equals = NULL;
    for (; *in != '\0' && (quoted || *in != ' '); in++) {
        if (*in == '"') {
            quoted = !quoted;
            continue;
        }
        if (quoted && *in == '\\' && (in[1] == '"' || in[1] == '\\'))
            in++;
        else if (*in == '=' && *equals == NULL && out == in && in != start)
            *equals = out;
        *out++ = *in;
    }
    *cursor = *in == '\0' ? in : in + 1;
    *out = '\0';
    return !quoted;
}

enum words_error words_split(char *line, struct words *words)
{
    words->count = words->option_count = 0;
    for (;;) {
        while (*line == ' ')
            line++;
        if (*line == '\0')
            return WORDS_OK;
        if (words->count + words->option_count == WORDS_MAX)
            return WORDS_TOO_MANY;

        char *word = line;
        char *equals;
        if (!words_take(&line, &equals))
            return WORDS_OPEN_QUOTE;
        if (equals == NULL) {
            words->word[words->count++] = word;
        } else {
            *equals = '\0';
            words->option[words->option_count++] = (struct option_word){word, equals + 1};
        }
    }
}

char *words_join(const struct words *words, int first, const char *glue, char *out, size_t size)
{
    size_t length = 0;

    for (int i = first; i < words->count; i++) {
        for (const char *at = i > first ? glue : ""; *at != '\0' && length + 1 < size; at++)
            out[length++] = *at;
        for (const char *at = words->word[i]; *at != '\0' && length + 1 < size; at++)
            out[length++] = *at;
    }
    out[length] = '\0';
    return out;
}

char *words_join_before(const struct words *words, int end, char *out, size_t size)
{
    struct words head = *words;

    head.count = end;
    return words_join(&head, 0, " ", out, size);
}

void words_quote(struct buf *out, const char *word)
{
    if (*word != '\0' && strpbrk(word, " \"=") == NULL) {
        buf_puts(out, word);
        return;
    }
    buf_putc(out, '"');
    for (; *word != '\0'; word++) {
        if (*word == '"' || *word == '\\')
            buf_putc(out, '\\');
        buf_putc(out, *word);
    }
    buf_putc(out, '"');
}
