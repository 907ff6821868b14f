/* Reading a request's words. A reader that returns false or NULL has answered with the error. */
#pragma once

#include "base/text.h"
#include "engine/command.h"
#include "engine/server.h"

/* A word as keywords are compared, valid until the end of the enclosing block. */
#define KEYWORD(word) text_fold_into((char[KEYWORD_SIZE]){0}, KEYWORD_SIZE, word)

/* The words from `first` on, with a space between them, valid as long. */
#define REQUEST_REST(request, first)                                                               \
    words_join(&(request)->words, first, " ", (char[LINE_MAX_BYTES + 1]){0}, LINE_MAX_BYTES + 1)

/* The value of the option with that key, or `otherwise`. */
const char *request_option(const struct request *request, const char *key, const char *otherwise);

/* Answers with the command's usage. Returns false. */
bool request_misused(struct request *request);

/* Which of two lists of synonyms holds `word`: `*second` is true for the second. */
bool request_either(struct request *request, const char *word, const char *first_choices,
                    const char *second_choices, bool *second);

bool request_rules(struct request *request, const char *word, struct rules *rules);
bool request_number(struct request *request, const char *word, int64_t min, int64_t max,
                    int64_t *number);

/* NAME, or NAME[bot]. */
struct seat *request_seat(struct request *request, const char *name);

struct tournament *request_tournament(struct request *request, const char *id);
struct class *request_class(struct request *request, const char *name);

/* Whether the client may have a hint, a review or a replay in those rules now. */
bool request_coach(struct client *client, struct rules rules);
