/* What a player may be called. */
#include "features/player/player.h"
#include "unit.h"

static void assert_named(const char *typed, const char *expected)
{
    char name[NAME_SIZE];

    assert_true(name_parse(typed, name));
    assert_string_equal(name, expected);
}

static void assert_refused(const char *typed)
{
    char name[NAME_SIZE];

    assert_false(name_parse(typed, name));
}

TEST(letters_of_any_script_digits_and_four_signs_are_allowed)
{
    static const char *const names[] = {"Zoé", "42", "Иван", "漢字", "ليلى", "किरण", "a-b_c.d'e"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_named(names[i], names[i]);
}

TEST(a_name_has_one_spelling)
{
    assert_named("  Jean   Luc ", "Jean-Luc");
    assert_named("Zoe\u0301", "Zoé");
    assert_named("Ｚｏｅ", "Zoe");
    assert_named("N’Golo", "N'Golo");
}

TEST(length_is_counted_in_characters)
{
    struct buf name = {0};

    assert_refused("");
    assert_refused(" é ");
    buf_repeat(&name, "\U00020000", NAME_MAX_CHARACTERS);
    assert_named(buf_string(&name), buf_string(&name));
    buf_putc(&name, 'a');
    assert_refused(buf_string(&name));
    buf_free(&name);
}

TEST(length_is_counted_after_normalising)
{
    assert_named("ﬁ", "fi");
    assert_refused("\ufdfa\ufdfa");
}

TEST(a_name_starts_with_a_letter_or_a_digit)
{
    assert_refused("-Zoe");
    assert_refused(".Zoe");
    assert_refused("\u0301Zoe");
}

TEST(a_name_cannot_pass_for_a_bot_or_a_guest_or_spoil_a_screen)
{
    static const char *const names[] = {
        "Zoe[bot]", "guest#1", "a=b",    "a\"b",
        "a\033b",   "ab😀",     "ab\xff", "ax\u0301\u0301\u0301\u0301",
    };

    for (size_t i = 0; i < COUNT_OF(names); i++)
        assert_refused(names[i]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_of_any_script_digits_and_four_signs_are_allowed),
        cmocka_unit_test(a_name_has_one_spelling),
        cmocka_unit_test(length_is_counted_in_characters),
        cmocka_unit_test(length_is_counted_after_normalising),
        cmocka_unit_test(a_name_starts_with_a_letter_or_a_digit),
        cmocka_unit_test(a_name_cannot_pass_for_a_bot_or_a_guest_or_spoil_a_screen),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
