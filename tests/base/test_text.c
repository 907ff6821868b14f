/* UTF-8 text, and the buffers that hold it. */
#include "unit.h"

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
        cmocka_unit_test(a_word_too_long_to_fold_matches_nothing),
        cmocka_unit_test(only_a_whole_word_is_among_choices),
        cmocka_unit_test(width_counts_columns),
        cmocka_unit_test(ascii_is_the_nearest_spelling),
        cmocka_unit_test(distance_counts_typing_mistakes),
        cmocka_unit_test(a_buffer_grows_at_every_length),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
