/* The lines of features/class/import.h. */
#include "cornetctl/lists/private.h"

/* `word` may be NULL. */
static void sending_add(struct buf *line, const char *before, const char *word)
{
    if (word == NULL)
        return;
    buf_puts(line, before);
    words_quote(line, word);
}

static json_t *sending_finish(struct link *link, struct buf *line)
{
    json_t *reply = link_request(link, buf_string(line));

    buf_free(line);
    return reply;
}

static json_t *sending_student(struct link *link, const struct roster_entry *entry,
                               const char *same)
{
    struct buf line = {0};

    sending_add(&line, ".student ", entry->id);
    sending_add(&line, " ", entry->real_name);
    sending_add(&line, " ", entry->email);
    buf_printf(&line, " %d", entry->line);
    sending_add(&line, " ", same);
    sending_add(&line, " group=", *entry->group != '\0' ? entry->group : NULL);
    return sending_finish(link, &line);
}

json_t *sending_import(struct link *link, const struct sending *sending)
{
    json_t *reply = link_request(link, ".roster");
    struct buf line = {0};

    for (size_t i = 0; i < sending->roster->count && link_reply_is(reply, "ok"); i++) {
        json_decref(reply);
        reply = sending_student(link, &sending->roster->entries[i], sending->settling->same[i]);
    }
    if (!link_reply_is(reply, "ok"))
        return reply;
    json_decref(reply);
    sending_add(&line, ".import ", sending->class);
    sending_add(&line, " ", sending->match);
    sending_add(&line, " preview=", sending->preview ? "yes" : NULL);
    return sending_finish(link, &line);
}
