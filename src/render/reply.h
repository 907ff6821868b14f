/* What the server says: facts, and the kind that knows how to put them as text and as JSON.
 * A reply is rendered before the call that sends it returns, so it borrows all that it points to.
 *
 * The facts of the kind `reply_top` are a `struct reply_top`, and so on. */
#pragma once

#include "render/page.h"
#include "render/writer.h"

struct reply_kind {
    const char *type; /* in JSON; NULL for a reply that JSON leaves out */

    /* Either may be NULL. The second adds fields to an object that is already open. */
    void (*text)(struct page *page, const void *facts);
    void (*json)(struct buf *out, const struct reader *reader, const void *facts);

    const char *event; /* the name of news that nobody asked for, or NULL for an answer */
    bool sentence;     /* JSON also gives the text, as `message` and `brief` */
    bool opening;      /* the first words of a connection, which follow no prompt */
};

struct reply {
    const struct reply_kind *kind;
    const void *facts;
    const char *warning; /* a sentence that ends the text, and is `warning` in JSON; or NULL */
};

/* A reply of the kind `reply_NAME`, valid to the end of the block. */
#define REPLY_OF(name, ...) ((struct reply){&reply_##name, &(struct reply_##name){__VA_ARGS__}})

/* Defines an event that has no facts. The body that follows says it on `page`. */
#define EVENT(kind, name)                                                                          \
    static void kind##_text(struct page *page, const void *facts);                                 \
    const struct reply_kind kind = {"event", kind##_text, .event = (name), .sentence = true};      \
    static void kind##_text(struct page *page, const void *facts __attribute__((unused)))

/* Text for a terminal: CRLF, within 80 columns, and no line starting with '{'. It opens with a line
 * end, but for the greeting, so that it never follows a prompt on its line. */
void reply_as_text(struct buf *out, const struct reader *reader, struct reply reply);

/* One ASCII-only JSON object, then LF. */
void reply_as_json(struct buf *out, const struct reader *reader, struct reply reply);

/* The field `text`: the whole screen, for a client that shows it as it is. */
void reply_add_screen(struct buf *out, const struct reader *reader, struct reply reply, bool color);
