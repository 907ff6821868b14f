/* Checking rendered replies. */
#include "output.h"

#include <jansson.h>
#include <utf8proc.h>

#include "base/text.h"
#include "fuzz.h"

enum { TERMINAL_COLUMNS = 80 };

static void output_check_json(const char *json, size_t length)
{
    json_t *object = json_loadb(json, length, JSON_REJECT_DUPLICATES, NULL);

    REQUIRE(text_is_ascii(json, length), json);
    REQUIRE(json[0] == '{' && strcspn(json, "\r\n") == length - 1, json);
    REQUIRE(json_is_string(json_object_get(object, "type")), json);
    json_decref(object);
}

static const char *output_skip_colors(const char *text)
{
    while (text[0] == '\033' && text[1] == '[') {
        size_t end = 2 + strspn(text + 2, "0123456789;");
        if (text[end] != 'm')
            break;
        text += end + 1;
    }
    return text;
}

/* Checks the line that starts at `at`, and returns the next one. */
static const char *output_check_line(const char *text, const char *at, bool color)
{
    int columns = 0;

    REQUIRE(*at != '{', text);
    for (;;) {
        int32_t character;
        at = color ? output_skip_colors(at) : at;
        if (*at == '\0')
            return at;
        if (at[0] == '\r' && at[1] == '\n')
            return at + 2;
        utf8proc_ssize_t length = utf8proc_iterate((const uint8_t *)at, -1, &character);
        REQUIRE(length > 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC, text);
        columns += utf8proc_charwidth(character);
        REQUIRE(columns <= TERMINAL_COLUMNS, text);
        at += length;
    }
}

static void output_check_text(const char *text, size_t length, struct prefs prefs)
{
    REQUIRE(strlen(text) == length, text);
    REQUIRE(!prefs.ascii || text_is_ascii(text, length), text);
    for (const char *line = text; *line != '\0';)
        line = output_check_line(text, line, prefs.color);
}

void output_check(const struct client *client, struct reply reply)
{
    struct reader reader = client_reader(client);
    struct buf json = {0};
    struct buf text = {0};

    /* A kind with no type is for text mode alone. */
    if (reply.kind != &reply_prompt && (reply.kind->type != NULL || reader.mode != MODE_TEXT)) {
        reply_as_json(&json, &reader, reply);
        output_check_json(buf_string(&json), json.length);
    }
    if (reply.kind != &reply_prompt)
        reply_as_text(&text, &reader, reply);
    client_prompt(client, &text);
    output_check_text(buf_string(&text), text.length, reader.prefs);
    buf_free(&json);
    buf_free(&text);
}
