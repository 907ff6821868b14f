/* Private to render/: the words that explain a rule set, before any layout. */
#pragma once

#include "render/page.h"

enum { PARAGRAPHS_MAX = 3, PARAGRAPH_SIZE = 512 };

/* A mark, a box, or the upper boxes and their bonus. */
struct term {
    const char *id;           /* for programs */
    const char *label;        /* for a terminal */
    const char *needs, *pays; /* one of them may be NULL */
};

/* The terms are read after the first paragraph. They may point into the book: do not copy it. */
struct rulebook {
    char paragraphs[PARAGRAPHS_MAX][PARAGRAPH_SIZE];
    struct term terms[BOXES];
    int paragraph_count, term_count;
    char bonus[PARAGRAPH_SIZE];
};

/* Fills the book, in the page's language. */
void rulebook_write(struct rulebook *book, const struct page *page, struct rules rules);
