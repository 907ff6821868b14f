/* From a terminal's bytes to lines. Every case is also cut in two at each of its bytes. */
#include <stdlib.h>

#include "base/words.h"
#include "net/net.h"
#include "unit.h"

static void note_input(struct buf *notes, const struct input *input)
{
    static const char *const names[] = {
        [INPUT_NONE] = "",
        [INPUT_TOO_LONG] = "<long>",
        [INPUT_BAD_ENCODING] = "<encoding>",
        [INPUT_INTERRUPT] = "<interrupt>",
        [INPUT_QUIT] = "<quit>",
        [INPUT_HTTP] = "<http>",
        [INPUT_BROKEN] = "<broken>",
        [INPUT_KEY] = "<key>",
        [INPUT_SIZE] = "<size>",
        [INPUT_TYPE] = "<type>",
    };

    if (input->kind == INPUT_LINE) {
        buf_printf(notes, "[%s]", input->line);
        free(input->line);
    } else if (input->kind == INPUT_ANSWER) {
        buf_printf(notes, "<%02x%02x%02x%s>", input->answer[0], input->answer[1], input->answer[2],
                   input->prompt ? " prompt" : "");
    } else {
        buf_puts(notes, names[input->kind]);
    }
}

static void assert_decodes(const char *bytes, size_t length, const char *expected)
{
    for (size_t cut = 0; cut < length; cut++) {
        struct decoder decoder = {0};
        struct buf notes = {0};
        struct input input;

        for (size_t at = 0; at < length; note_input(&notes, &input))
            at += decoder_feed(&decoder, (const uint8_t *)bytes + at,
                               (at < cut ? cut : length) - at, &input);
        decoder_finish(&decoder, &input);
        note_input(&notes, &input);
        assert_string_equal(buf_string(&notes), expected);
        assert_null(decoder.editor.line.data);
        buf_free(&notes);
    }
}

#define DECODES(literal, expected) assert_decodes(literal, sizeof(literal) - 1, expected)

/* The same for `head`, then `count` times 'x', then `tail`. */
static void assert_long_decodes(const char *head, int count, const char *tail, const char *expected)
{
    struct buf bytes = {0};

    buf_puts(&bytes, head);
    buf_repeat(&bytes, "x", count);
    buf_puts(&bytes, tail);
    assert_decodes(bytes.data, bytes.length, expected);
    buf_free(&bytes);
}

TEST(every_line_end_counts_once)
{
    DECODES("a\nb\r\nc\r\0d\re\r\0\nf", "[a][b][c][d][e][f]");
    DECODES("\n\n\r\n\r\r\n", "[][][][][]");
}

TEST(editing_keys_erase_a_character_a_word_or_the_line)
{
    DECODES("\bab\bc\177d\n", "[ad]");
    DECODES("aé\b漢\b\n", "[a]");
    DECODES("é\xa9\b\n", "[é]");
    DECODES("one two  \027three\n", "[one three]");
    DECODES("one two\025three\n", "[three]");
}

TEST(control_c_drops_the_line_and_control_d_quits_on_an_empty_one)
{
    DECODES("one\003two\n", "<interrupt>[two]");
    DECODES("one\004\n\004", "[one]<quit>");
}

TEST(key_and_paste_sequences_vanish)
{
    DECODES("a\033[A\033[1;5C\033OP\033[[A\033[3$b\n", "[ab]");
    DECODES("\033[200~help\033[201~\n", "[help]");
    DECODES("a\033]0;title\007b\033Pdata\033\\c\033(Bd\n", "[abcd]");
}

TEST(an_unfinished_sequence_ends_with_its_line)
{
    DECODES("a\033[1;\nb\033]title\nc\033\nd\n", "[a1;][b][c][d]");
    DECODES("\033[1234\n\033[who\n", "[1234][who]"); /* Up, less what Backspace took */
    DECODES("\0331234\n", "[1234]");
}

TEST(spaces_become_plain_and_invisible_characters_go)
{
    DECODES("\ufeffa\tb\u00a0c\u202fd\u200be\001\n", "[a b c de]");
}

TEST(a_line_that_is_not_utf8_is_dropped_whole)
{
    DECODES("caf\xe9\nok\n", "<encoding>[ok]");
    DECODES("\xc0\x80\n\xed\xa0\x80\n\xff\xff\n\xffz\n",
            "<encoding><encoding><encoding><encoding>");
}

TEST(a_line_past_the_limit_is_dropped_whole)
{
    assert_long_decodes("", LINE_MAX_BYTES, "\027ok\n", "[ok]");
    assert_long_decodes("", LINE_MAX_BYTES + 1, "\nok\n", "<long>[ok]");
    assert_long_decodes("", LINE_MAX_BYTES + 9, "\b\n", "<long>");
    assert_long_decodes("", LINE_MAX_BYTES + 9, "\025ok\n", "[ok]");
}

TEST(telnet_options_are_refused_and_refusals_are_not_answered)
{
    DECODES("a\xff\xfd\x01z\xff\xfb\x1f\xff\xfc\x01\xff\xfe\x01\n", "<fffc01><fffe1f>[az]");
    DECODES("typo\xff\xf4\xff\xfd\x06ok\n", "<fffc06 prompt>[ok]");
}

TEST(telnet_commands_act_anywhere_in_a_line)
{
    DECODES("\xc3\xff\xf1\xa9x\xff\xf7\r\xff\xf1\n", "[é]");
    DECODES("he\xff\xfa\x18\n\xff\xff\xf0\xff\xf0lp\n", "<type>[help]");
    DECODES("typo\xff\xf8\xff\xec", "<quit>");
}

TEST(an_endless_subnegotiation_is_reported)
{
    assert_long_decodes("\xff\xfa", 513, "", "<broken>");
}

TEST(a_browser_is_recognised_even_by_a_line_that_is_too_long)
{
    DECODES("POST / HTTP/1.1\r\nGET out\n", "<http>[GET out]");
    assert_long_decodes("GET /", LINE_MAX_BYTES, " HTTP/1.1\r\n", "<http>");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_counts_once),
        cmocka_unit_test(editing_keys_erase_a_character_a_word_or_the_line),
        cmocka_unit_test(control_c_drops_the_line_and_control_d_quits_on_an_empty_one),
        cmocka_unit_test(key_and_paste_sequences_vanish),
        cmocka_unit_test(an_unfinished_sequence_ends_with_its_line),
        cmocka_unit_test(spaces_become_plain_and_invisible_characters_go),
        cmocka_unit_test(a_line_that_is_not_utf8_is_dropped_whole),
        cmocka_unit_test(a_line_past_the_limit_is_dropped_whole),
        cmocka_unit_test(telnet_options_are_refused_and_refusals_are_not_answered),
        cmocka_unit_test(telnet_commands_act_anywhere_in_a_line),
        cmocka_unit_test(an_endless_subnegotiation_is_reported),
        cmocka_unit_test(a_browser_is_recognised_even_by_a_line_that_is_too_long),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
