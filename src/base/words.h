/* The words of a line. */
#pragma once

#include "base/text.h"

/* Finding what a mistyped word was meant to be. */

struct suggestion {
    char typed[KEYWORD_SIZE];
    const char *best; /* NULL until an offer is near enough */
    int distance;
    struct buf *all; /* if not NULL, it takes every offer that starts with `typed`, a line each */
    bool argument;   /* the word is not the first of its line */
    char reminder[160]; /* a sentence for when nothing is near, or "" */
};

void suggest_start(struct suggestion *suggestion, const char *typed);

/* `word` must outlive the suggestion, and may be NULL. On a tie the first offer stands. */
void suggest_offer(struct suggestion *suggestion, const char *word);

/* The one grammar of a line: words apart by spaces, grouped by double quotes, in which \" and \\
 * escape. A word with an '=' before any quote is an option. */

enum { LINE_MAX_BYTES = 1024, WORDS_MAX = 24 };

struct words {
    int count;
    char *word[WORDS_MAX];
    int option_count;
    struct option_word {
        char *key, *value;
    } option[WORDS_MAX];
};

enum words_error { WORDS_OK, WORDS_OPEN_QUOTE, WORDS_TOO_MANY };

/* Splits `line` in place. */
enum words_error words_split(char *line, struct words *words);

/* Writes the words from `first` on into `out`, with `glue` between them, and returns `out`. */
char *words_join(const struct words *words, int first, const char *glue, char *out, size_t size);

/* The same with a space between them, valid until the end of the enclosing block. */
#define WORDS_REST(words, first)                                                                   \
    words_join(words, first, " ", (char[LINE_MAX_BYTES + 1]){0}, LINE_MAX_BYTES + 1)

/* Likewise, the words before `end`. */
char *words_join_before(const struct words *words, int end, char *out, size_t size);
#define WORDS_BEFORE(words, end)                                                                   \
    words_join_before(words, end, (char[LINE_MAX_BYTES + 1]){0}, LINE_MAX_BYTES + 1)

/* Appends `word` so that it splits back as one word, and never as an option. */
void words_quote(struct buf *out, const char *word);
