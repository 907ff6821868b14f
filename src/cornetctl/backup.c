/* Drawing a copy of the database out of the server, chunk by chunk. */
#include <sodium.h>

#include "cornetctl/cornetctl.h"

static void backup_write(FILE *file, const char *base64)
{
    size_t room = strlen(base64);
    uint8_t *bytes = xmalloc(room);
    size_t length = 0;
    if (sodium_base642bin(bytes, room, base64, room, NULL, &length, NULL,
                          sodium_base64_VARIANT_ORIGINAL) != 0)
        abort(); /* the server wrote it */
    fwrite(bytes, 1, length, file);
    free(bytes);
}

bool backup_fetch(struct link *link, FILE *file)
{
    for (bool last = false; !last;) {
        json_t *reply = link_request(link, ".backup");
        if (!link_reply_is(reply, "chunk")) {
            link_show(link, reply);
            return false;
        }
        last = json_is_true(json_object_get(reply, "last"));
        if (!ferror(file))
            backup_write(file, link_field(reply, "data"));
        json_decref(reply);
    }
    return true;
}

bool backup_run(struct link *link, const struct words *words, const char *line)
{
    struct output output;

    /* The server explains the usage. */
    if (words->count != 2 || words->option_count > 0)
        return link_show(link, link_request(link, line));
    if (!output_may_replace(link, words->word[1]) || !output_open(&output, link, words->word[1]) ||
        !output_close(&output, backup_fetch(link, output.stream)))
        return false;
    if (link->json)
        puts("{\"type\":\"ok\"}");
    else
        printf(IN_LANG(link->lang, "Saved in %s.\n", "Sauvegarde écrite dans %s.\n"),
               words->word[1]);
    return true;
}
