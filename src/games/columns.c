/* Fitting names above columns. */
#include "games/family.h"

/* The name as it will be shown, since its ASCII form may have another width. */
static struct buf columns_name(const struct page *page, const char *name)
{
    struct buf shown = {0};

    if (page->reader->prefs.ascii)
        text_to_ascii(&shown, name);
    else
        buf_puts(&shown, name);
    return shown;
}

int columns_name_width(const struct page *page, const char *name)
{
    struct buf shown = columns_name(page, name);
    int width = text_width(buf_string(&shown), shown.length);

    buf_free(&shown);
    return width;
}

/* How much of a name goes on the upper line: none if it fits below, and whole words if they do. */
static size_t columns_upper_part(const char *name, int width)
{
    size_t length = strlen(name);
    size_t fits = text_fit(name, length, width);

    if (fits == length)
        return 0;
    for (size_t at = fits; at > 0; at--)
        if ((name[at] == ' ' || name[at] == '[' || name[at - 1] == '-') &&
            text_width(name + at, length - at) <= width + (name[at] == ' '))
            return at;
    return fits;
}

static void columns_cell(struct page *page, const struct table_column *column, struct span span,
                         bool upper, bool flush_right)
{
    struct buf shown = columns_name(page, column->name);
    const char *text = buf_string(&shown);
    size_t length = columns_upper_part(text, span.width);

    if (!upper) {
        text += length + (text[length] == ' ');
        length = strlen(text);
    }
    bool cut = text_width(text, length) > span.width;
    if (cut)
        length = text_fit(text, length, span.width - 1);
    page_tab(page, span.left + (flush_right ? span.width - text_width(text, length) - cut : 0));
    page_style(page, column->you ? TYPED : STRONG);
    PUT(page, "%.*s%s", (int)length, text, cut ? "." : "");
    page_style(page, PLAIN);
    buf_free(&shown);
}

void columns_heading(struct page *page, const struct table_column *columns,
                     const struct span *spans, int count, bool flush_right)
{
    bool tall = false;

    for (int i = 0; i < count; i++) {
        if (columns_name_width(page, columns[i].name) > spans[i].width) {
            columns_cell(page, &columns[i], spans[i], true, flush_right);
            tall = true;
        }
    }
    buf_add(&page->text, "\n", tall);
    for (int i = 0; i < count; i++)
        columns_cell(page, &columns[i], spans[i], false, flush_right);
    PUT(page, "\n");
}
