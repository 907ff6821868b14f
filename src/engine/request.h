/* Reading a request's words. A reader that returns false or NULL has answered with the error. */
#pragma once

#include "base/text.h"
#include "engine/command.h"
#include "games/rules.h"

/* The words from `first` on, with a space between them, valid to the end of the block. */
#define REQUEST_REST(request, first) WORDS_REST(&(request)->words, first)

/* The value of the option with that key, or `otherwise`. */
const char *request_option(const struct request *request, const char *key, const char *otherwise);

/* Answers with the command's usage. Returns false. */
bool request_misused(struct request *request);

/* Which of two lists of synonyms holds `word`: `*second` is true for the second. */
bool request_either(struct request *request, const char *word, const char *first_choices,
                    const char *second_choices, bool *second);

/* An option that is `on` or `off`, and off unless it is given. */
bool request_switch(struct request *request, const char *key, bool *on);

bool request_number(struct request *request, const char *word, int64_t min, int64_t max,
                    int64_t *number);

bool request_rules(struct request *request, const char *word, struct rules *rules);

/* The same for all the words from `first` on, so that "yams classic" is yams-classic. */
bool request_spaced_rules(struct request *request, int first, struct rules *rules);

/* Runs the request again from its checks on, once the disk jobs now under way are done. Not for
 * a command that TAKES_TEXT. */
void request_defer(struct request *request);

/* The handler of a command that cornetctl runs itself, and that is here for its help. */
void request_needs_cornetctl(struct request *request);
