/* The nearest of some words. */
#include "base/text.h"
#include "base/words.h"

void suggest_start(struct suggestion *suggestion, const char *typed)
{
    size_t length = strlen(text_fold_into(suggestion->typed, KEYWORD_SIZE, typed));

    suggestion->best = NULL;
    suggestion->all = NULL;
    suggestion->argument = false;
    suggestion->reminder[0] = '\0';
    /* One more than the mistakes allowed: two of them turn a short word into any other. */
    suggestion->distance = length < 2 ? 0 : length < 5 ? 2 : 3;
}

void suggest_offer(struct suggestion *suggestion, const char *word)
{
    size_t length = strlen(suggestion->typed);

    if (word == NULL)
        return;
    if (suggestion->all != NULL && strncmp(KEYWORD(word), suggestion->typed, length) == 0)
        buf_printf(suggestion->all, "%s\n", word);
    bool begun = length >= 3 && strncmp(word, suggestion->typed, length) == 0;
    int distance = begun ? 1 : text_distance(suggestion->typed, KEYWORD(word));
    if (distance < suggestion->distance) {
        suggestion->best = word;
        suggestion->distance = distance;
    }
}
