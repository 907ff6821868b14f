/* Editing the line, which may not be UTF-8 yet. */
#include "net/net.h"

void editor_clear(struct editor *editor)
{
    buf_free(&editor->line);
    *editor = (struct editor){0};
}

static size_t editor_cursor(const struct editor *editor)
{
    return editor->line.length - editor->after;
}

void editor_insert(struct editor *editor, const void *bytes, size_t length)
{
    size_t room = LINE_MAX_BYTES - editor->line.length;

    editor->overflowed |= length > room;
    length = MIN(length, room);
    char *at = buf_extend(&editor->line, length) - editor->after;
    memmove(at + length, at, editor->after);
    memcpy(at, bytes, length);
}

/* Past a character and the marks that combine with it, or past a stray byte. */
static size_t editor_next(const char *line, size_t at)
{
    const char *end = line + at;

    if (*end != '\0')
        text_next(&end);
    for (const char *next = end; (signed char)*next < 0; end = next) {
        text_next(&next);
        if (text_width(end, (size_t)(next - end)) > 0)
            break;
    }
    return (size_t)(end - line);
}

static size_t editor_previous(const char *line, size_t cursor)
{
    size_t at = 0;

    for (size_t next; at < cursor && (next = editor_next(line, at)) < cursor;)
        at = next;
    return at;
}

static size_t editor_word(const char *line, size_t at)
{
    while (at > 0 && line[at - 1] == ' ')
        at--;
    while (at > 0 && line[at - 1] != ' ')
        at--;
    return at;
}

static void editor_erase(struct editor *editor, size_t from, size_t to)
{
    if (editor->overflowed) /* what it would erase is not there */
        return;
    editor->after = (uint16_t)(editor->line.length - to);
    memmove(editor->line.data + from, editor->line.data + to, editor->after);
    editor->line.length -= to - from;
}

void editor_press(struct editor *editor, int key)
{
    size_t cursor = editor_cursor(editor), length = editor->line.length;
    const char *line = length > 0 ? buf_string(&editor->line) : NULL;

    if (line == NULL)
        return;
    if (key == KEY_LEFT || key == CONTROL('B'))
        editor->after = (uint16_t)(length - editor_previous(line, cursor));
    else if (key == KEY_RIGHT || key == CONTROL('F'))
        editor->after = (uint16_t)(length - editor_next(line, cursor));
    else if (key == KEY_HOME || key == CONTROL('A'))
        editor->after = (uint16_t)length;
    else if (key == KEY_END || key == CONTROL('E'))
        editor->after = 0;
    else if (key == CONTROL('H') || key == 0x7f)
        editor_erase(editor, editor_previous(line, cursor), cursor);
    else if (key == KEY_DELETE || key == CONTROL('D'))
        editor_erase(editor, cursor, editor_next(line, cursor));
    else if (key == CONTROL('W'))
        editor_erase(editor, editor_word(line, cursor), cursor);
    else if (key == CONTROL('K'))
        editor_erase(editor, cursor, length);
    else if (key == CONTROL('U') && editor->overflowed)
        editor_clear(editor);
    else if (key == CONTROL('U'))
        editor_erase(editor, 0, cursor);
}

/* To be freed. */
static char *editor_part(const struct editor *editor, size_t from, size_t to)
{
    struct buf raw = {0}, part = {0};

    buf_add(&raw, editor->line.data + from, to - from);
    for (const char *at = buf_string(&raw); *at != '\0';)
        text_put(&part, text_next(&at));
    buf_free(&raw);
    text_clean(buf_string(&part));
    return part.data;
}

int editor_show(const struct editor *editor, int columns, struct buf *out)
{
    if (editor->line.length == 0)
        return 0;
    char *before = editor_part(editor, 0, editor_cursor(editor));
    char *after = editor_part(editor, editor_cursor(editor), editor->line.length);
    const char *start = before;
    int width = text_width(before, strlen(before));

    while (width > columns) { /* by halves, so that it does not slide at each key */
        size_t hidden = text_fit(start, strlen(start), columns / 2);
        width -= text_width(start, hidden);
        start += hidden;
    }
    size_t shown = text_fit(after, strlen(after), columns - width);
    buf_puts(out, start);
    buf_add(out, after, shown);
    width = text_width(after, shown);
    free(before);
    free(after);
    return width;
}
