/* Wrapping a page. */
#include "render/page.h"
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

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_throw_is_never_broken_across_lines)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
