/* Fuzzes the line decoder: the same bytes, whole and then cut up, must give the same inputs. */
#include "net/net.h"

#include <utf8proc.h>

#include "base/base.h"
#include "base/text.h"
#include "base/words.h"
#include "fuzz.h"

/* A buf doubles, and keeps room for a NUL. */
enum { HELD_BYTES_MAX = 4 * LINE_MAX_BYTES };

static void check_line(const char *line)
{
    char *cleaned = xstrdup(line);

    REQUIRE(strlen(line) <= LINE_MAX_BYTES, line);
    REQUIRE(text_clean(cleaned) && strcmp(cleaned, line) == 0, line);
    free(cleaned);

    /* Again without text_clean, which the decoder itself relies on. */
    for (const uint8_t *at = (const uint8_t *)line; *at != '\0';) {
        int32_t character;
        utf8proc_ssize_t length = utf8proc_iterate(at, -1, &character);
        REQUIRE(length > 0 && utf8proc_category(character) != UTF8PROC_CATEGORY_CC, line);
        at += length;
    }
}

static void note_input(struct buf *notes, const struct input *input, size_t offset)
{
    if (input->kind == INPUT_NONE)
        return;
    buf_printf(notes, "\nat %zu, kind %d: ", offset, (int)input->kind);
    if (input->kind == INPUT_LINE) {
        check_line(input->line);
        buf_puts(notes, input->line);
        free(input->line);
    } else if (input->kind == INPUT_ANSWER) {
        buf_printf(notes, "%d %d %d, prompt %d", input->answer[0], input->answer[1],
                   input->answer[2], input->prompt);
    }
}

/* All that the decoder reports when it gets `piece` bytes at a time, to be freed. */
static char *decode(const uint8_t *data, size_t size, size_t piece)
{
    struct decoder decoder = {0};
    struct buf notes = {0};
    struct input input;

    for (size_t at = 0; at < size;) {
        size_t offered = piece - at % piece < size - at ? piece - at % piece : size - at;
        size_t used = decoder_feed(&decoder, data + at, offered, &input);
        REQUIRE(used > 0 && used <= offered, "");
        REQUIRE(used == offered || input.kind != INPUT_NONE, "");
        REQUIRE(decoder.editor.line.capacity <= HELD_BYTES_MAX, "");
        REQUIRE(input.kind != INPUT_LINE || decoder.editor.line.capacity == 0, "");
        at += used;
        note_input(&notes, &input, at);
    }
    decoder_finish(&decoder, &input);
    note_input(&notes, &input, size);
    decoder_free(&decoder);
    return buf_string(&notes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0)
        return 0;
    const size_t pieces[] = {1, 2 + (size_t)data[size - 1]};
    char *whole = decode(data, size, size);

    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        char *cut = decode(data, size, pieces[i]);
        REQUIRE(strcmp(cut, whole) == 0, cut);
        free(cut);
    }
    free(whole);
    return 0;
}
