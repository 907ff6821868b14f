/* The two envelopes of a reply. */
#include "render/render.h"

/* Room for most screens, so that they are not moved as they grow. */
enum { PAGE_USUAL_BYTES = 4000 };

struct page reply_page(const struct reader *reader, struct reply reply, bool color)
{
    struct page page = {.reader = reader, .lang = reader->prefs.lang, .color = color};

    buf_grow(&page.text, PAGE_USUAL_BYTES);
    if (reply.kind->text != NULL)
        reply.kind->text(&page, reply.facts);
    if (reply.warning != NULL) {
        page_styled(&page, NEAR, reply.warning);
        PUT(&page, "\n");
    }
    return page;
}

void reply_as_text(struct buf *out, const struct reader *reader, struct reply reply)
{
    struct page page = reply_page(reader, reply, reader->prefs.color);

    if (!reply.kind->opening)
        buf_puts(out, "\r\n");
    page_finish(&page, out, "\r\n");
}

/* What text mode would say, on one line and without color; then the same, less its advice. */
static void reply_add_sentence(struct buf *out, const struct reader *reader, struct reply reply)
{
    struct page page = reply_page(reader, reply, false);

    page.text.length--;
    for (char *at = buf_string(&page.text); (at = strchr(at, '\n')) != NULL;)
        *at = ' ';
    JSON_STRING(out, "message", page.text.data);
    if (page.advice > 0) {
        page.text.data[page.advice - (page.text.data[page.advice - 1] == ' ')] = '\0';
        JSON_STRING(out, "brief", page.text.data);
    }
    buf_free(&page.text);
}

void reply_add_screen(struct buf *out, const struct reader *reader, struct reply reply, bool color)
{
    struct page page = reply_page(reader, reply, color);
    struct buf text = {0};

    page_finish(&page, &text, "\n");
    JSON_STRING(out, "text", buf_string(&text));
    buf_free(&text);
}

void reply_as_json(struct buf *out, const struct reader *reader, struct reply reply)
{
    const struct reply_kind *kind = reply.kind;

    if (kind->type == NULL)
        return;
    buf_putc(out, '{');
    JSON_STRING(out, "type", kind->type);
    if (kind->event != NULL)
        JSON_STRING(out, "event", kind->event);
    if (kind->json != NULL)
        kind->json(out, reader, reply.facts);
    if (reply.warning != NULL)
        JSON_STRING(out, "warning", reply.warning);
    if (kind->sentence)
        reply_add_sentence(out, reader, reply);
    if (reader->mode == MODE_CONSOLE)
        reply_add_screen(out, reader, reply, reader->prefs.color);
    writer_close(out, '}');
    out->data[out->length - 1] = '\n';
}
