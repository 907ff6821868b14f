/* What a request can get wrong. Several problems may share the code that programs see, and each has
 * its own explanation. Where a function returns a problem, NULL is none. */
#pragma once

#include "render/reply.h"
#include "render/usage.h"

/* Which fields matter depends on the problem. */
struct reply_error {
    const struct problem *problem;
    const char *word;          /* what was typed */
    const char *hint;          /* what was probably meant */
    const struct usage *usage; /* of the command */
    const void *about;         /* whatever else the problem's header says that it needs */
    int limit;
};

extern const struct reply_kind reply_error;

struct problem {
    const char *code;
    void (*explain)(struct page *page, const struct reply_error *error); /* with no final newline */
};

/* Defines a problem. The body that follows explains `error` on `page`. */
#define PROBLEM(name, code)                                                                        \
    static void name##_explain(struct page *page, const struct reply_error *error);                \
    const struct problem name = {code, name##_explain};                                            \
    static void name##_explain(struct page *page,                                                  \
                               const struct reply_error *error __attribute__((unused)))

/* The command's words are wrong: shows its `usage`. */
extern const struct problem problem_usage;

/* Adds "Did you mean ...?", if there is a hint. */
void problem_suggest(struct page *page, const struct reply_error *error);
