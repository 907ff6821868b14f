/* The words that explain a rule set, before any layout. */
#pragma once

#include <stdio.h>

#include "render/page.h"

enum { PARAGRAPHS_MAX = 3, PARAGRAPH_SIZE = 512, TERMS_MAX = 16 };

/* A row of a table, such as a way to score. */
struct term {
    const char *id;           /* for programs */
    const char *label;        /* for a terminal */
    const char *needs, *pays; /* one of them may be NULL */
};

/* The terms are read after the first paragraph. They may point into the book: do not copy it. */
struct book {
    char paragraphs[PARAGRAPHS_MAX][PARAGRAPH_SIZE];
    struct term terms[TERMS_MAX];
    int paragraph_count, term_count;
    int label_style, label_columns;
    char space[PARAGRAPH_SIZE]; /* for a term that is no literal */
};

#define PARAGRAPH(book, page, english, french, ...)                                                \
    snprintf((book)->paragraphs[(book)->paragraph_count++], PARAGRAPH_SIZE,                        \
             TR(page, english, french), ##__VA_ARGS__)

static inline void book_add(struct book *book, const char *id, const char *label, const char *needs,
                            const char *pays)
{
    book->terms[book->term_count++] = (struct term){id, label, needs, pays};
}
