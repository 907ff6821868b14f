/* The grammar of a line. */
#include "unit.h"

#include "base/words.h"

static char line[LINE_MAX_BYTES + 1];
static struct words words;

static enum words_error split(const char *text)
{
    strlcpy(line, text, sizeof line);
    return words_split(line, &words);
}

static const char *joined(void)
{
    static char out[sizeof line];

    return words_join(&words, 0, "|", out, sizeof out);
}

TEST(spaces_part_words_and_quotes_group_them)
{
    static const char *const rows[][2] = {
        {"   ", ""},
        {"  reroll 1  3 ", "reroll|1|3"},
        {"name \"Jean Paul\"", "name|Jean Paul"},
        {"a \"\" b", "a||b"},
        {"\"a \\\" b \\\\\"", "a \" b \\"},
        {"a\\b", "a\\b"},
        {"\"a=b\" =c", "a=b|=c"},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        assert_int_equal(split(rows[i][0]), WORDS_OK);
        assert_string_equal(joined(), rows[i][1]);
        assert_int_equal(words.option_count, 0);
    }
}

TEST(options_are_set_apart)
{
    assert_int_equal(split("play title=\"a = b\" yams deal="), WORDS_OK);
    assert_string_equal(joined(), "play|yams");
    assert_int_equal(words.option_count, 2);
    assert_string_equal(words.option[0].key, "title");
    assert_string_equal(words.option[0].value, "a = b");
    assert_string_equal(words.option[1].value, "");
}

TEST(an_open_quote_is_an_error)
{
    assert_int_equal(split("name \"Zoe"), WORDS_OPEN_QUOTE);
    assert_int_equal(split("name \"Zoe\\\""), WORDS_OPEN_QUOTE);
    assert_int_equal(split("name \"Zoe\\"), WORDS_OPEN_QUOTE);
}

TEST(words_are_limited_in_number)
{
    struct buf text = {0};

    buf_repeat(&text, "a ", WORDS_MAX);
    assert_int_equal(split(buf_string(&text)), WORDS_OK);
    buf_puts(&text, "b=c");
    assert_int_equal(split(buf_string(&text)), WORDS_TOO_MANY);
    buf_free(&text);
}

TEST(a_quoted_word_splits_back_as_itself)
{
    static const char *const samples[] = {"plain", "", "two words", "a=b", "\"", "\\", "a \\\" b"};

    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        struct buf quoted = {0};
        words_quote(&quoted, samples[i]);
        assert_int_equal(split(buf_string(&quoted)), WORDS_OK);
        assert_int_equal(words.count, 1);
        assert_string_equal(words.word[0], samples[i]);
        buf_free(&quoted);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spaces_part_words_and_quotes_group_them),
        cmocka_unit_test(options_are_set_apart),
        cmocka_unit_test(an_open_quote_is_an_error),
        cmocka_unit_test(words_are_limited_in_number),
        cmocka_unit_test(a_quoted_word_splits_back_as_itself),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
