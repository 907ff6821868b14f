/* Finding what a mistyped word was meant to be. */
#pragma once

#include "base/text.h"

struct suggestion {
    char typed[KEYWORD_SIZE];
    const char *best; /* NULL until an offer is near enough */
    int distance;
    char reminder[160]; /* a sentence for when nothing is near, or "" */
};

void suggest_start(struct suggestion *suggestion, const char *typed);

/* `word` must outlive the suggestion, and may be NULL. On a tie the first offer stands. */
void suggest_offer(struct suggestion *suggestion, const char *word);
