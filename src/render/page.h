/* Text for people as it is put together, in UTF-8 with LF.
 *
 * Each message stands where it is used, English beside French, as two printf formats that the
 * compiler checks against the same arguments. */
#pragma once

#include "base/buf.h"
#include "base/lang.h"
#include "render/reader.h"

enum { PAGE_COLUMNS = 79 };

struct page {
    struct buf text; /* anyone may add to it; page_cut shortens it */
    const struct reader *reader;
    enum lang lang;
    bool color;
    size_t advice; /* where the text turns to what to type, or 0 */

    /* The first `measured` bytes end at `column`, so that a line is not measured at each tab. */
    size_t measured;
    int column;
};

/* Color only ever underlines what the characters already say. */
enum style { PLAIN, STRONG, FAINT, TYPED, GOOD, NEAR, BAD, PEG /* + the digit - 1 */ };
enum { PEG_STYLES = 9 };

#define TR(page, english, french) IN_LANG((page)->lang, english, french)

/* The compiler sees which formats have nothing to fill in, and makes them plain copies. */
#define PUT(page, format, ...)                                                                     \
    (IS_PLAIN(format) ? buf_puts(&(page)->text, format)                                            \
                      : buf_printf(&(page)->text, format, ##__VA_ARGS__))
#define IS_PLAIN(format) (__builtin_constant_p(!strchr(format, '%')) && !strchr(format, '%'))
#define SAY(page, english, french, ...) PUT(page, TR(page, english, french), ##__VA_ARGS__)

/* From here on the page says what to type, which a client with buttons leaves out. */
void page_begin_advice(struct page *page);
#define ADVISE(page, ...) (page_begin_advice(page), SAY(page, __VA_ARGS__))

/* "s" if `count` takes a plural in the page's language. */
static inline const char *page_s(const struct page *page, int64_t count)
{
    return lang_s(page->lang, count);
}

void page_put_style(struct page *page, int style);

static inline void page_style(struct page *page, int style)
{
    if (page->color)
        page_put_style(page, style);
}

static inline void page_styled(struct page *page, int style, const char *text)
{
    page_style(page, style);
    buf_puts(&page->text, text);
    page_style(page, PLAIN);
}

/* Pads the current line to `column`, with one space at least if it is already past it. */
void page_tab(struct page *page, int column);

/* Puts text so that it ends at `column`. */
void page_right(struct page *page, int column, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

/* A line of two columns: something to type, and at `column` what it does. */
void page_choice(struct page *page, const char *typed, int column, const char *meaning);

/* A number with `decimals` digits after the language's own mark, valid to the end of the block. */
enum { NUMBER_SIZE = 32 };
const char *page_number(const struct page *page, double value, int decimals,
                        char space[NUMBER_SIZE]);
#define NUMBER(page, value, decimals) page_number(page, value, decimals, (char[NUMBER_SIZE]){0})

/* Seconds, minutes or hours, whichever reads best. */
void page_duration(struct page *page, int64_t seconds);

/* Repeats what was typed, in quotes, cut short if it is long. */
void page_quote(struct page *page, const char *word);

/* Takes back all that was put after the first `length` bytes. */
void page_cut(struct page *page, size_t length);

/* Appends the page to `out`, wrapped and in the reader's character set, and frees it. */
void page_finish(struct page *page, struct buf *out, const char *line_end);
