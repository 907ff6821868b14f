/* Laying out text. */
#include "render/render.h"

enum { QUOTE_COLUMNS = 30, HANGING_COLUMNS = 6 };

void page_begin_advice(struct page *page)
{
    if (page->advice == 0)
        page->advice = page->text.length;
}

/* The fields of a struct sequence. */
#define SEQUENCE(code) "\033[" code "m", sizeof "\033[" code "m" - 1

void page_put_style(struct page *page, int style)
{
    static const struct sequence {
        char bytes[8];
        size_t length;
    } sequences[PEG + PEG_STYLES] = {
        [PLAIN] = {SEQUENCE("0")},    [STRONG] = {SEQUENCE("1")},   [FAINT] = {SEQUENCE("2")},
        [TYPED] = {SEQUENCE("1;36")}, [GOOD] = {SEQUENCE("1;32")},  [NEAR] = {SEQUENCE("1;33")},
        [BAD] = {SEQUENCE("1;31")},   [CURSOR] = {SEQUENCE("1;7")}, [PEG] = {SEQUENCE("1;31")},
        {SEQUENCE("1;32")},           {SEQUENCE("1;33")},           {SEQUENCE("1;34")},
        {SEQUENCE("1;35")},           {SEQUENCE("1;36")},           {SEQUENCE("1")},
        {SEQUENCE("4;31")},           {SEQUENCE("4;32")},
    };
    const struct sequence *sequence = &sequences[style];

    if (page->reader != NULL && page->reader->prefs.mono && style != PLAIN && style != CURSOR)
        return;
    if (page->measured == page->text.length)
        page->measured += sequence->length;
    buf_add_part(&page->text, sequence->bytes, sizeof sequence->bytes, sequence->length);
}

/* Brings `column` up to the end of the text. */
static void page_measure(struct page *page)
{
    const char *text = buf_string(&page->text);
    size_t start = page->text.length;

    while (start > page->measured && text[start - 1] != '\n')
        start--;
    if (start > page->measured)
        page->column = 0;
    page->column += text_width(text + start, page->text.length - start);
    page->measured = page->text.length;
}

/* The spaces that lead from the end of what is measured to `column`. */
static size_t page_gap(const struct page *page, int column)
{
    return (size_t)(page->column < column ? column - page->column : page->column > 0);
}

void page_tab(struct page *page, int column)
{
    page_measure(page);

    size_t gap = page_gap(page, column);
    memset(buf_extend(&page->text, gap), ' ', gap);
    page->measured += gap;
    page->column += (int)gap;
}

void page_right(struct page *page, int column, const char *format, ...)
{
    va_list args;

    page_measure(page);
    va_start(args, format);
    buf_vprintf(&page->text, format, args);
    va_end(args);

    size_t length = page->text.length - page->measured;
    int width = text_width(page->text.data + page->measured, length);
    size_t gap = page_gap(page, column - width);
    char *text = buf_extend(&page->text, gap) - length;
    for (size_t i = length; i-- > 0;)
        text[i + gap] = text[i];
    memset(text, ' ', gap);
    page->measured = page->text.length;
    page->column += (int)gap + width;
}

void page_cut(struct page *page, size_t length)
{
    page->text.length = length;
    page->measured = 0;
    page->column = 0;
}

void page_choice(struct page *page, const char *typed, int column, const char *meaning)
{
    PUT(page, "  ");
    page_styled(page, TYPED, typed);
    page_tab(page, column);
    PUT(page, "%s\n", meaning);
}

const char *page_number(const struct page *page, double value, int decimals,
                        char space[NUMBER_SIZE])
{
    snprintf(space, NUMBER_SIZE, "%.*f", decimals, value);
    char *point = strchr(space, '.');
    if (point != NULL && page->lang == LANG_FR)
        *point = ',';
    return space;
}

void page_duration(struct page *page, int64_t seconds)
{
    if (seconds < 120)
        PUT(page, "%" PRId64 " s", seconds);
    else if (seconds < 7200)
        PUT(page, "%" PRId64 " min", seconds / 60);
    else
        PUT(page, "%" PRId64 " h %02" PRId64, seconds / 3600, seconds / 60 % 60);
}

void page_quote(struct page *page, const char *word)
{
    size_t length = text_fit(word, strlen(word), QUOTE_COLUMNS);

    SAY(page, "\"%.*s%s\"", "« %.*s%s »", (int)length, word, word[length] != '\0' ? "..." : "");
}

static const char *page_past_color(const char *text)
{
    text += strcspn(text, "m");
    return text + (*text == 'm');
}

/* Whether a digit comes next, once past any color sequences. */
static bool page_digit_follows(const char *text)
{
    while (*text == '\033')
        text = page_past_color(text);
    return isdigit((unsigned char)*text);
}

/* Not inside quotes, which hold something to type, nor before French's spaced punctuation, nor
 * between digits, which make one throw or one code. */
static bool page_may_break(const char *line, size_t at)
{
    bool quoted = false;
    bool digit = false;

    if (line[at] != ' ' || strchr(":;?!", line[at + 1]) != NULL)
        return false;
    for (const char *before = line; before < line + at;) {
        int32_t character = text_next(&before);
        quoted ^= character == '"' || character == 0xab || character == 0xbb;
        if (character == '\033')
            before = page_past_color(before);
        else
            digit = character >= '0' && character <= '9';
    }
    return !quoted && !(digit && page_digit_follows(line + at + 1));
}

/* How much of the line goes on a row of `columns`. */
static size_t page_break(const char *line, size_t length, int columns)
{
    if (length <= (size_t)columns || text_width(line, length) <= columns)
        return length;

    size_t fits = text_fit(line, length, columns);
    for (size_t at = fits; at > fits / 2; at--)
        if (page_may_break(line, at))
            return at;
    for (size_t at = fits; at > fits / 2; at--)
        if (line[at] == ' ')
            return at;
    return fits;
}

/* What goes on from an indented line is indented too. */
static void page_wrap(struct buf *out, const char *line, size_t length, const char *line_end)
{
    int hanging = line[0] == ' ' ? HANGING_COLUMNS : 0;
    int indent = 0;

    while (length > 0 && line[length - 1] == ' ')
        length--;
    do {
        /* A program that waits for JSON would take this line for its start. */
        indent += indent == 0 && line[0] == '{';
        size_t row = page_break(line, length, PAGE_COLUMNS - indent);

        if (indent > 0)
            buf_repeat(out, " ", indent);
        buf_add(out, line, row);
        buf_puts(out, line_end);
        while (row < length && line[row] == ' ')
            row++;
        line += row;
        length -= row;
        indent = hanging;
    } while (length > 0);
}

void page_finish(struct page *page, struct buf *out, const char *line_end)
{
    if (page->reader->prefs.ascii) {
        struct buf ascii = {0};
        text_to_ascii(&ascii, buf_string(&page->text));
        buf_free(&page->text);
        page->text = ascii;
    }
    buf_grow(out, page->text.length);
    for (const char *line = buf_string(&page->text); *line != '\0';) {
        size_t length = (size_t)(strchrnul(line, '\n') - line);
        page_wrap(out, line, length, line_end);
        line += length + (line[length] == '\n');
    }
    page_cut(page, 0);
    buf_free(&page->text);
}
