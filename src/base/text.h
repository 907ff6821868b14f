/* Text. */
#pragma once

#include "base/buf.h"

/* Digits typed on a French keyboard. */

/* If `text` is only the top row of an AZERTY keyboard without Shift, turns it into its digits. */
void azerty_read(char *text);

/* UTF-8 text: checking, cleaning, comparing and measuring it. */

bool text_is_ascii(const char *text, size_t length);

/* Reads the character at `*text` and steps past it. A stray byte reads as U+FFFD. */
int32_t text_next(const char **text);
void text_put(struct buf *out, int32_t character);

/* Makes outside text safe to show, in place: every kind of space becomes ' ', and control,
 * direction and invisible characters go, as do a terminal's sequences. False, with `text` spoilt,
 * if it is not UTF-8. */
bool text_clean(char *text);

/* The form in which words are compared, to be freed: NFKC, lower case, without accents. */
char *text_fold(const char *text);

/* The same into `out`. What does not fit gives "", which matches no word. Returns `out`. */
char *text_fold_into(char *out, size_t size, const char *text);

/* The form in which real names are compared, to be freed: folded, and with the letters that lists
 * often spell in ASCII so spelt, as œ is oe and ł is l. */
char *text_fold_spelling(const char *text);

/* A word as keywords are compared, valid until the end of the enclosing block. */
enum { KEYWORD_SIZE = 40 };
#define KEYWORD(word) text_fold_into((char[KEYWORD_SIZE]){0}, KEYWORD_SIZE, word)

/* Whether both fold to the same. */
bool text_same(const char *a, const char *b);

/* Whether `word` is one of `choices`, which are separated by '|'. */
bool text_among(const char *word, const char *choices);

/* Columns on a terminal. Color sequences take none. */
int text_width(const char *text, size_t length);

/* How many bytes of `text` fit in `columns`. */
size_t text_fit(const char *text, size_t length, int columns);

/* Appends the nearest ASCII: no accents, plain quotes, and '?' for what has no equivalent. */
void text_to_ascii(struct buf *out, const char *text);

/* Typing mistakes between two short words: a byte added, lost or changed, or two swapped. */
int text_distance(const char *a, const char *b);
