/* Finding what a mistyped word was meant to be. */
#pragma once

#include "engine/command.h"

struct suggestion {
    char typed[KEYWORD_SIZE];
    const char *best; /* NULL until an offer is near enough */
    int distance;
};

void suggest_start(struct suggestion *suggestion, const char *typed);

/* `word` must outlive the suggestion, and may be NULL. On a tie the first offer stands. */
void suggest_offer(struct suggestion *suggestion, const char *word);
void suggest_rules(struct suggestion *suggestion);
void suggest_boxes(struct suggestion *suggestion, struct rules rules);
