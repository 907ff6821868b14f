/* UTF-8 text, and the buffers that hold it. */
#include "unit.h"

#include <utf8proc.h>

#include "base/text.h"

TEST(cleaning_keeps_only_what_can_be_seen)
{
    char text[] = "Zoé\t1\u00a02\u202f3\a\033\u200b\u202e\ufeff!";

    assert_true(text_clean(text));
    assert_string_equal(text, "Zoé 1 2 3!");
}

TEST(cleaning_refuses_what_is_not_utf8)
{
    char samples[][8] = {"Zo\xe9", "\xc3", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"};

    for (size_t i = 0; i < COUNT_OF(samples); i++)
        assert_false(text_clean(samples[i]));
}

TEST(folding_ignores_case_accents_and_form)
{
    static const char *const rows[][2] = {
        {"PLAY", "play"},      {"CARRÉ", "carre"}, {"Zoe\u0301", "zoe"}, {"Ｚｏｅ", "zoe"},
        {"Straße", "strasse"}, {"Yam’s", "yam's"}, {"ЖАН", "жан"},
    };
    char out[32];

    for (size_t i = 0; i < COUNT_OF(rows); i++)
        assert_string_equal(text_fold_into(out, sizeof out, rows[i][0]), rows[i][1]);
}

TEST(texts_are_the_same_if_they_fold_alike)
{
    static const char *const texts[] = {
        "",    "z",  "Zoe", "ZOE", "Zoé", "Zoè", "Zoe\u0301", "Zoes",    "Zoés",
        "Zoa", "Zo", "l'a", "l’A", "ﬁn",  "FIN", "Straße",    "STRASSE", "Strase",
    };

    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++)
        for (size_t j = 0; j < sizeof texts / sizeof *texts; j++) {
            char a[32], b[32];
            assert_int_equal(text_same(texts[i], texts[j]),
                             strcmp(text_fold_into(a, sizeof a, texts[i]),
                                    text_fold_into(b, sizeof b, texts[j])) == 0);
        }
}

TEST(a_word_too_long_to_fold_matches_nothing)
{
    char out[4];

    assert_string_equal(text_fold_into(out, sizeof out, "TOP"), "top");
    assert_string_equal(text_fold_into(out, sizeof out, "tops"), "");
    assert_string_equal(text_fold_into(out, sizeof out, "tôps"), "");
}

TEST(only_a_whole_word_is_among_choices)
{
    assert_true(text_among("quit", "quitter|quit"));
    assert_false(text_among("qui", "quitter|quit"));
    assert_false(text_among("quit|exit", "quit|exit"));
    assert_false(text_among("", ""));
}

TEST(width_counts_columns)
{
    static const char text[] = "\033[1mé\033[0me\u0301李";

    assert_int_equal(text_width(text, strlen(text)), 4);
    assert_int_equal(text_fit("李小龍", strlen("李小龍"), 5), strlen("李小"));
}

TEST(ascii_is_the_nearest_spelling)
{
    struct buf out = {0};

    text_to_ascii(&out, "«\u00a0Cœur brisé…\u00a0» 李");
    assert_string_equal(buf_string(&out), "\"Coeur brise...\" ?");
    buf_free(&out);
}

TEST(ascii_drops_the_spaces_inside_guillemets_alone)
{
    static const char *const rows[][2] = {
        {"a « b » c", "a \"b\" c"},
        {"«  »", "\"\""},
        {"»", "\""},
        {"«", "\""},
        {"«é»", "\"e\""},
        {"┌─┐│●│", "+-+|o|"},
        {"1234567é12345678é", "1234567e12345678e"},
    };

    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        struct buf out = {0};
        buf_putc(&out, ' ');
        text_to_ascii(&out, rows[i][0]);
        assert_string_equal(buf_string(&out) + 1, rows[i][1]);
        assert_int_equal(out.data[0], ' ');
        buf_free(&out);
    }
}

/* There are far more of them than are kept, so each takes the place of another. */
TEST(every_character_has_the_width_that_utf8proc_gives)
{
    struct buf text = {0};

    for (int32_t character = 0x80; character < 0x20100; character++) {
        if (!utf8proc_codepoint_valid(character))
            continue;
        text.length = 0;
        text_put(&text, character);
        assert_int_equal(text_width(buf_string(&text), text.length), utf8proc_charwidth(character));
    }
    buf_free(&text);
}

#define ASSERT_PRINTS(expected, ...)                                                               \
    do {                                                                                           \
        struct buf out = {0};                                                                      \
        buf_printf(&out, __VA_ARGS__);                                                             \
        assert_string_equal(out.data, expected);                                                   \
        assert_int_equal(out.length, strlen(expected));                                            \
        buf_free(&out);                                                                            \
    } while (0)

TEST(a_format_may_mix_any_conversions)
{
    ASSERT_PRINTS("", "%s", "");
    ASSERT_PRINTS("0-2147483648%d10", "%d%d%s%d", 0, INT32_MIN, "%d", 10);
    ASSERT_PRINTS("a 9 %   7 b 1.50 8.", "%s %d %% %3d %s %.2f %d.", "a", 9, 7, "b", 1.5, 8);
}

TEST(distance_counts_typing_mistakes)
{
    assert_int_equal(text_distance("play", "play"), 0);
    assert_int_equal(text_distance("paly", "play"), 1);
    assert_int_equal(text_distance("pla", "play"), 1);
    assert_int_equal(text_distance("kitten", "sitting"), 3);
}

TEST(a_buffer_grows_at_every_length)
{
    for (int length = 1; length < 300; length++) {
        struct buf out = {0};
        buf_printf(&out, "%*s", length, "x");
        buf_put_int(&out, INT64_MIN);
        buf_consume(&out, (size_t)length - 1);
        assert_string_equal(buf_string(&out), "x-9223372036854775808");
        buf_free(&out);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cleaning_keeps_only_what_can_be_seen),
        cmocka_unit_test(cleaning_refuses_what_is_not_utf8),
        cmocka_unit_test(folding_ignores_case_accents_and_form),
        cmocka_unit_test(texts_are_the_same_if_they_fold_alike),
        cmocka_unit_test(a_word_too_long_to_fold_matches_nothing),
        cmocka_unit_test(only_a_whole_word_is_among_choices),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(ascii_is_the_nearest_spelling),
        cmocka_unit_test(ascii_drops_the_spaces_inside_guillemets_alone),
        cmocka_unit_test(every_character_has_the_width_that_utf8proc_gives),
        cmocka_unit_test(a_format_may_mix_any_conversions),
        cmocka_unit_test(distance_counts_typing_mistakes),
        cmocka_unit_test(a_buffer_grows_at_every_length),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
