/* Laying out a page, and wrapping it. */
#include "render/render.h"
#include "unit.h"

static void assert_throw_stays_whole(const char *throw, int words)
{
    struct page page = {.reader = &(struct reader){0}};
    struct buf out = {0};

    buf_repeat(&page.text, "ab ", words);
    PUT(&page, "%s and more", throw);
    page_finish(&page, &out, "\n");
    assert_non_null(strstr(buf_string(&out), throw));
    buf_free(&out);
}

TEST(a_throw_is_never_broken_across_lines)
{
    for (int words = 20; words < 60; words++) {
        assert_throw_stays_whole("2 5 3 5 5", words);
        assert_throw_stays_whole("\033[1;31m1\033[0m \033[1;32m2\033[0m \033[1;33m3\033[0m", words);
    }
}

TEST(columns_count_what_is_seen_on_the_current_line)
{
    struct page page = {.color = true};

    PUT(&page, "a line before\n");
    page_styled(&page, STRONG, "é李");
    page_tab(&page, 5);
    page_style(&page, PLAIN);
    page_right(&page, 9, "%s%d", "●", 1);
    page_right(&page, 9, "late");
    PUT(&page, "\n");
    page_tab(&page, 0);
    page_right(&page, 3, "%d%%", 5);
    assert_string_equal(buf_string(&page.text),
                        "a line before\n\033[1mé李\033[0m  \033[0m  ●1 late\n 5%");
    buf_free(&page.text);
}

TEST(what_is_cut_no_longer_counts)
{
    struct page page = {0};

    PUT(&page, "ab\ncd");
    page_tab(&page, 9);
    page_cut(&page, 1);
    PUT(&page, "éééééé");
    page_right(&page, 10, "x");
    assert_string_equal(buf_string(&page.text), "aéééééé  x");
    buf_free(&page.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_throw_is_never_broken_across_lines),
        cmocka_unit_test(columns_count_what_is_seen_on_the_current_line),
        cmocka_unit_test(what_is_cut_no_longer_counts),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
